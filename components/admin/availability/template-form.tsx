import { useMessages, useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { Button } from '@/components/ui/button';
import { CheckboxField } from '@/components/ui/field';
import { Switch } from '@/components/ui/switch';
import { useToday } from '@/lib/client/business-zone';
import { useProblems } from '@/lib/client/problems';
import { useApi, useApiChange } from '@/lib/client/queries';
import { addToDate } from '@/lib/common/days';
import { patchBetween } from '@/lib/common/patch';
import { type WeeklyTemplate, weeklyTemplate } from '@/lib/domain/availability/schema';
import { ChangeDialog } from '../change-dialog';
import { Loaded } from '../loaded';
import { SaveBar } from '../save-bar';
import { Section } from '../section';
import type { Outcome } from '../use-attempt';
import { BulkDialog } from './bulk-dialog';
import { Preview } from './preview';
import { TemplateDays, wholeWeek } from './template-days';
import { WorkdayFields } from './workday-fields';

type DialogProps = { template: WeeklyTemplate; isUnsaved: boolean; onClose: () => void };

export function SaveDialog({ template, onClose }: Omit<DialogProps, 'isUnsaved'>): ReactElement {
  const t = useTranslations('availability.template');
  const text = useMessages().availability.template;
  const change = useApiChange('PUT /api/timeslots/template');
  const count = useApi('PUT /api/timeslots/template', { body: { ...template, dryRun: true } }).data?.data.byHand;
  const [replaceAll, setReplaceAll] = useState(false);
  const body = { ...template, replaceAll };
  return (
    <ChangeDialog
      asks="plainly"
      title={text.confirm}
      action={text.save}
      failedText={text.failed}
      save={() => change.mutateAsync({ body })}
      onClose={onClose}
    >
      <Preview route="PUT /api/timeslots/template" body={body} />
      {count !== undefined && count > 0 && (
        <div className="mt-4">
          <CheckboxField checked={replaceAll} onChange={() => setReplaceAll(!replaceAll)}>
            {t('replaceAll', { count })}
          </CheckboxField>
        </div>
      )}
    </ChangeDialog>
  );
}

/** Unsaved changes are saved first, or their slots would count as added by hand and outlive the template. */
function QuickDialog({ template, isUnsaved, onClose }: DialogProps): ReactElement {
  const text = useMessages().availability.generate;
  const today = useToday();
  const change = useApiChange('POST /api/timeslots/generate');
  const body = { startDate: today, endDate: addToDate(today, { days: 28 }), templates: template.days };
  const keep = useApiChange('PUT /api/timeslots/template');
  async function save(): Promise<Outcome> {
    const saved = isUnsaved ? await keep.mutateAsync({ body: template }) : undefined;
    const generated = await change.mutateAsync({ body });
    return saved ?? generated;
  }
  return (
    <ChangeDialog
      asks="plainly"
      title={text.quick}
      description={isUnsaved ? `${text.quickText} ${text.savesFirst}` : text.quickText}
      action={text.submit}
      failedText={text.failed}
      save={save}
      onClose={onClose}
    >
      <Preview route="POST /api/timeslots/generate" body={body} />
    </ChangeDialog>
  );
}

const DIALOGS = { save: SaveDialog, quick: QuickDialog, bulk: BulkDialog };

function Form({ saved }: { saved: WeeklyTemplate }): ReactElement {
  const { template: text, workday, generate, bulk } = useMessages().availability;
  const [draft, setDraft] = useState(saved);
  const { problems, check } = useProblems(weeklyTemplate, draft);
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const isUnsaved = Object.keys(patchBetween(saved, draft)).length > 0;
  const Open = open && DIALOGS[open];
  const set = (changes: Partial<WeeklyTemplate>): void => setDraft({ ...draft, ...changes });
  return (
    <>
      <div>
        <Section title={text.title} text={text.text}>
          <label className="mb-3 flex min-h-(--control-height) cursor-pointer items-center gap-2.5 font-medium">
            <Switch checked={draft.autoFill} onChange={() => set({ autoFill: !draft.autoFill })} />
            {text.autoFill}
          </label>
          <TemplateDays
            days={draft.days}
            slotDuration={draft.workday.slotDuration}
            problems={problems}
            onChange={(days) => set({ days })}
          />
          <Button variant="outline" onClick={() => check() && setOpen('quick')} className="mt-4">
            {generate.quick}
          </Button>
        </Section>
        <Section title={workday.title} text={workday.text}>
          <WorkdayFields
            value={draft.workday}
            onChange={(value) => set({ workday: value })}
            onFill={(slots) => set({ days: draft.days.map((day) => (day.enabled ? { ...day, slots } : day)) })}
          />
        </Section>
        <Section title={bulk.title} text={bulk.text}>
          <Button variant="outline" onClick={() => setOpen('bulk')}>
            {bulk.action}
          </Button>
          <Button variant="ghost" onClick={() => check() && setOpen('save')} className="ml-2 text-muted">
            {bulk.undo}
          </Button>
        </Section>
      </div>
      <SaveBar
        isUnsaved={isUnsaved}
        action={text.save}
        onSave={() => check() && setOpen('save')}
        onDiscard={() => setDraft(saved)}
      />
      {Open && <Open template={draft} isUnsaved={isUnsaved} onClose={() => setOpen(undefined)} />}
    </>
  );
}

export function TemplateForm(): ReactElement {
  const text = useMessages().availability;
  return (
    <Loaded query={useApi('GET /api/timeslots/template', {})} failed={text.settingsFailed}>
      {(saved) => <Form saved={{ ...saved, days: wholeWeek(saved.days) }} />}
    </Loaded>
  );
}
