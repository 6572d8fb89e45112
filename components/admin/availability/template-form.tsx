import { useMessages } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { Button } from '@/components/ui/button';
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
import { BulkDialog } from './bulk-dialog';
import { Preview } from './preview';
import { TemplateDays, wholeWeek } from './template-days';
import { WorkdayFields } from './workday-fields';

type DialogProps = { template: WeeklyTemplate; onClose: () => void };

function SaveDialog({ template, onClose }: DialogProps): ReactElement {
  const text = useMessages().availability.template;
  const change = useApiChange('PUT /api/timeslots/template');
  return (
    <ChangeDialog
      asks="plainly"
      title={text.confirm}
      action={text.save}
      failedText={text.failed}
      save={() => change.mutateAsync({ body: template })}
      onClose={onClose}
    >
      <Preview route="PUT /api/timeslots/template" body={template} />
    </ChangeDialog>
  );
}

function QuickDialog({ template, onClose }: DialogProps): ReactElement {
  const text = useMessages().availability.generate;
  const today = useToday();
  const change = useApiChange('POST /api/timeslots/generate');
  const body = { startDate: today, endDate: addToDate(today, { days: 28 }), templates: template.days };
  return (
    <ChangeDialog
      asks="plainly"
      title={text.quick}
      description={text.quickText}
      action={text.submit}
      failedText={text.failed}
      save={() => change.mutateAsync({ body })}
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
        </Section>
      </div>
      <SaveBar
        isUnsaved={Object.keys(patchBetween(saved, draft)).length > 0}
        action={text.save}
        onSave={() => check() && setOpen('save')}
        onDiscard={() => setDraft(saved)}
      />
      {Open && <Open template={draft} onClose={() => setOpen(undefined)} />}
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
