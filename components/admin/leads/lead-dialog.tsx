import { useMessages } from 'next-intl';
import type { ReactElement } from 'react';
import { Field } from '@/components/ui/field';
import { Input, NativeSelect, Textarea } from '@/components/ui/input';
import { useDraft } from '@/lib/client/draft';
import { useProblems } from '@/lib/client/problems';
import { useApiChange } from '@/lib/client/queries';
import { patchBetween } from '@/lib/common/patch';
import { type Lead, leadChanges, leadInput } from '@/lib/domain/leads/schema';
import { ChangeDialog } from '../change-dialog';
import { Options } from '../options';
import { CountryOptions, ZoneOptions } from '../place-options';
import type { Outcome } from '../use-attempt';
import { useTagEditor } from './tag-editor';

/** Edits `lead`, checking and sending only what changes, or else adds one. */
export function LeadDialog({ lead, onClose }: { lead?: Lead; onClose: () => void }): ReactElement {
  const { leads, admin, common } = useMessages();
  const { form: text, fields } = leads;
  const { optional } = common.fields;
  const create = useApiChange('POST /api/leads/manual');
  const edit = useApiChange('PATCH /api/leads/{id}');
  const { draft, initial, bind } = useDraft({
    name: lead?.name ?? '',
    email: lead?.email ?? '',
    phone: lead?.phone ?? '',
    phoneCountry: '',
    company: lead?.company ?? '',
    service: lead?.service ?? '',
    status: (lead?.status ?? 'new') as string,
    timeZone: lead?.timeZone ?? '',
    message: lead?.message ?? '',
    tags: lead?.tags ?? [],
  });
  const { editor, tags } = useTagEditor(initial.tags);
  const values = { ...draft, tags };
  const changes = patchBetween(initial, values);
  const adding = useProblems(leadInput, values);
  const editing = useProblems(leadChanges, changes);
  const { problems } = lead ? editing : adding;

  async function save(): Promise<Outcome | undefined> {
    if (lead) return editing.check() && edit.mutateAsync({ params: { id: lead.id }, body: changes });
    const body = adding.check();
    return body && create.mutateAsync({ body });
  }
  const services: Record<string, string> = { '': text.chooseService, ...common.services };

  return (
    <ChangeDialog
      shape="wide"
      title={lead ? text.editTitle : text.add}
      action={lead ? admin.list.save : text.add}
      failedText={lead ? text.updateFailed : text.createFailed}
      save={save}
      onClose={onClose}
    >
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <Field label={fields.name} error={problems.name}>
          {(control) => <Input autoComplete="off" {...bind('name')} {...control} />}
        </Field>
        <Field label={fields.email} error={problems.email}>
          {(control) => (
            <Input inputMode="email" autoComplete="off" autoCapitalize="none" {...bind('email')} {...control} />
          )}
        </Field>
        <Field label={fields.phone} error={problems.phone}>
          {(control) => <Input type="tel" autoComplete="off" {...bind('phone')} {...control} />}
        </Field>
        <Field label={text.country} hint={optional}>
          {(control) => (
            <NativeSelect {...bind('phoneCountry')} {...control}>
              <option value="">{text.countryAuto}</option>
              <CountryOptions />
            </NativeSelect>
          )}
        </Field>
        <Field label={fields.company} hint={optional} error={problems.company}>
          {(control) => <Input autoComplete="off" {...bind('company')} {...control} />}
        </Field>
        <Field label={fields.service} error={problems.service}>
          {(control) => (
            <NativeSelect {...bind('service')} {...control}>
              <Options labels={{ [initial.service]: initial.service, ...services }} />
            </NativeSelect>
          )}
        </Field>
        <Field label={admin.list.status}>
          {(control) => (
            <NativeSelect {...bind('status')} {...control}>
              <Options labels={leads.statuses} />
            </NativeSelect>
          )}
        </Field>
        <Field label={fields.timeZone} hint={optional}>
          {(control) => (
            <NativeSelect {...bind('timeZone')} {...control}>
              <option value="">{text.zoneUnknown}</option>
              <ZoneOptions current={initial.timeZone} />
            </NativeSelect>
          )}
        </Field>
        <Field
          label={fields.message}
          hint={optional}
          error={problems.message ?? problems.tags}
          className="col-span-full"
        >
          {(control) => <Textarea {...bind('message')} {...control} />}
        </Field>
        <div className="col-span-full">{editor}</div>
      </div>
    </ChangeDialog>
  );
}
