import {
  ArrowDown,
  ArrowUp,
  BellRing,
  CalendarClock,
  Clock,
  type LucideIcon,
  Mail,
  Milestone,
  SquareKanban,
  Tag,
  Webhook,
  X,
} from 'lucide-react';
import { useMessages, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { cn } from '@/components/ui/cn';
import { IconButton } from '@/components/ui/icon-button';
import { type Problems, problemUnder } from '@/lib/client/problems';
import { moveEntry } from '@/lib/common/lists';
import { ACTION_TYPES, type ActionType, AUTOMATION_LIMITS } from '@/lib/domain/automations/rules';
import type { Action } from '@/lib/domain/automations/schema';
import { Phrase } from './blanks';
import { type AutomationDraft, type Keyed, newAction } from './draft';
import { MailEditor } from './mail-editor';
import { StepBlanks } from './step-phrase';

export const STEP_ICONS: Record<ActionType, LucideIcon> = {
  ...{ wait: Clock, send_email: Mail, notify_owner: BellRing, add_tag: Tag, remove_tag: Tag },
  ...{ change_status: Milestone, set_follow_up: CalendarClock, create_board_item: SquareKanban, webhook: Webhook },
};

type Props = Pick<AutomationDraft, 'actions' | 'trigger'> & {
  problems: Problems;
  onChange: (actions: Keyed<Action>[]) => void;
};

export function StepList({ actions, trigger, problems, onChange }: Props): ReactElement {
  const t = useTranslations('automations.builder');
  const { actions: verbs, stepNames } = useMessages().automations;
  return (
    <div className="min-w-0 flex-1">
      <ol className="mb-3 space-y-2 empty:hidden">
        {actions.map((action, index) => {
          const [Icon, place] = [STEP_ICONS[action.type], { number: index + 1 }];
          const problem = (part: string): string | undefined => problemUnder(problems, `actions.${index}.${part}`);
          const change = (changes: object): void => onChange(actions.with(index, { ...action, ...changes }));
          const isMail = action.type === 'send_email';
          return (
            <li key={action.key} aria-label={t('step', place)} className="rounded-xl border p-3">
              <div className="flex flex-wrap items-start justify-end gap-x-2">
                <div className={cn('flex min-w-0 flex-1', !isMail && 'basis-56')}>
                  <Phrase error={isMail ? undefined : problemUnder(problems, `actions.${index}`)}>
                    <span className="flex items-center gap-2 font-medium">
                      <Icon className="size-4 shrink-0 text-muted" />
                      {verbs[action.type]}
                    </span>
                    <StepBlanks action={action} problem={problem} onChange={change} />
                  </Phrase>
                </div>
                <div className="-mr-1 flex h-(--control-height) items-center">
                  <IconButton
                    label={t('up', place)}
                    Icon={ArrowUp}
                    disabled={index === 0}
                    onClick={() => onChange(moveEntry(actions, index, index - 1))}
                  />
                  <IconButton
                    label={t('down', place)}
                    Icon={ArrowDown}
                    disabled={index === actions.length - 1}
                    onClick={() => onChange(moveEntry(actions, index, index + 1))}
                  />
                  <IconButton
                    label={t('removeStep', place)}
                    Icon={X}
                    onClick={() => onChange(actions.toSpliced(index, 1))}
                  />
                </div>
              </div>
              {isMail && <MailEditor mail={action} trigger={trigger} problem={problem} onChange={change} />}
            </li>
          );
        })}
      </ol>
      {problems.actions && (
        <p role="alert" className="mb-3 text-sm text-danger">
          {problems.actions}
        </p>
      )}
      <div role="group" aria-label={t('addStep')} className="rounded-xl border border-dashed border-edge/60 p-3">
        <p className="mb-2 text-[13px] font-medium text-muted">{t('addStep')}</p>
        <div className="flex flex-wrap gap-1.5">
          {ACTION_TYPES.map((type) => {
            const Icon = STEP_ICONS[type];
            return (
              <Button
                key={type}
                variant="outline"
                size="sm"
                disabled={actions.length >= AUTOMATION_LIMITS.actions}
                onClick={() => onChange([...actions, newAction(type)])}
              >
                <Icon className="text-muted" />
                {stepNames[type]}
              </Button>
            );
          })}
        </div>
      </div>
    </div>
  );
}
