import { useMessages } from 'next-intl';
import { type ChangeEvent, type ComponentProps, type ReactElement, useState } from 'react';
import { Confirmation } from '@/components/forms/confirmation';
import { Questionnaire } from '@/components/forms/questionnaire';
import { Button } from '@/components/ui/button';
import { useProblems } from '@/lib/client/problems';
import { useApi, useApiChange } from '@/lib/client/queries';
import { patchBetween } from '@/lib/common/patch';
import { formInput } from '@/lib/domain/forms/schema';
import { CopyField } from '../copy';
import { FieldGrid, ParagraphField, SelectField, TextField } from '../draft-fields';
import { Options } from '../place-options';
import { SaveBar } from '../save-bar';
import { type Outcome, useAttempt } from '../use-attempt';
import type { Editor } from '../use-editor';
import type { FormDraft } from './draft';
import { FieldList } from './field-list';

type Wording = Pick<ComponentProps<typeof Questionnaire>, 'wording'>;

function Preview({ draft, wording }: Wording & { draft: FormDraft }): ReactElement {
  const text = useMessages().forms.builder;
  const [isSent, setSent] = useState(false);
  const fields = draft.fields.map((field) => ({
    ...{ ...field, label: field.label.trim() || text.untitled },
    options: [...new Set(field.options.map((option) => option.trim()).filter(Boolean))],
  }));
  return (
    <section
      aria-label={text.preview}
      className="self-start rounded-xl bg-paper p-4 sm:p-6 xl:sticky xl:top-18 xl:max-h-[calc(100dvh-10rem)] xl:overflow-y-auto"
    >
      <p className="eyebrow text-muted">{text.preview}</p>
      <h2 className="mt-2 card-title">{draft.name || text.unnamed}</h2>
      <p className="mt-2 leading-relaxed whitespace-pre-line text-muted empty:hidden">{draft.description}</p>
      <div className="mt-4 card p-5 [--button-radius:999px]">
        {isSent ? (
          <Confirmation form={draft} target="_blank">
            <Button variant="ghost" onClick={() => setSent(false)} className="mt-2 text-muted">
              {text.backToPreview}
            </Button>
          </Confirmation>
        ) : (
          <Questionnaire
            form={{ fields, submitLabel: draft.submitLabel || '…' }}
            wording={wording}
            send={() => setSent(true)}
          />
        )}
      </div>
      <p className="mt-3 text-center text-xs text-muted">{text.previewNote}</p>
    </section>
  );
}

export function Builder({ editor, wording }: Wording & { editor: Editor<FormDraft> }): ReactElement {
  const text = useMessages().forms;
  const { id, draft, saved, set } = editor;
  const [create, change] = [useApiChange('POST /api/forms'), useApiChange('PATCH /api/forms/{id}')];
  const stored = useApi('GET /api/forms/{id}', { params: { id: id ?? 0 } }, { enabled: id !== undefined }).data?.data;
  const packages = useApi('GET /api/packages', {}, { enabled: draft.next === 'checkout' }).data?.data ?? [];
  const { problems, check } = useProblems(formInput, draft);
  const { busy, attempt } = useAttempt(text.saveFailed);
  const bind = (name: Exclude<keyof FormDraft, 'fields'>): object => ({
    value: draft[name] ?? '',
    error: problems[name],
    onChange: ({ target }: ChangeEvent<{ value: string }>) => set({ [name]: target.value }),
  });

  async function save(): Promise<Outcome | undefined> {
    if (!check()) return;
    const reply =
      id && saved
        ? await change.mutateAsync({ params: { id }, body: patchBetween(saved, draft) })
        : await create.mutateAsync({ body: draft });
    editor.markSaved(draft, reply.data.id);
    return reply;
  }
  return (
    <>
      <div className="mb-6 grid grid-cols-1 gap-8 xl:grid-cols-2">
        <div className="space-y-6">
          <FieldGrid>
            <TextField label={text.name} {...bind('name')} />
            <SelectField label={text.builder.status} help={text.builder.statusHelp[draft.status]} {...bind('status')}>
              <Options labels={text.statuses} />
            </SelectField>
            <ParagraphField label={text.description} rows={2} className="sm:col-span-2" {...bind('description')} />
          </FieldGrid>
          {stored?.status === 'active' && <CopyField label={text.builder.address} url={stored.url} />}
          <FieldList
            fields={draft.fields}
            problems={problems}
            hasAnswers={Boolean(stored?.submissions)}
            onChange={(fields) => set({ fields })}
          />
          <section className="space-y-4">
            <h2 className="font-semibold">{text.builder.ending}</h2>
            <TextField label={text.builder.submitLabel} {...bind('submitLabel')} />
            <ParagraphField
              label={text.builder.confirmation}
              help={text.builder.confirmationHelp}
              rows={2}
              {...bind('confirmation')}
            />
            <FieldGrid>
              <SelectField label={text.builder.next} {...bind('next')}>
                <Options labels={text.builder.nextSteps} />
              </SelectField>
              {draft.next === 'checkout' && (
                <SelectField label={text.builder.package} {...bind('nextPackageKey')}>
                  <option value="">{text.builder.usualPackage}</option>
                  <Options
                    labels={Object.fromEntries(
                      packages.filter(({ isListed }) => isListed).map(({ key, name }) => [key, name]),
                    )}
                  />
                </SelectField>
              )}
            </FieldGrid>
          </section>
        </div>
        <Preview draft={draft} wording={wording} />
      </div>
      <SaveBar
        isUnsaved={editor.isUnsaved}
        isNew={id === undefined}
        action={draft.status === 'active' ? text.builder.publish : text.builder.save}
        busy={busy}
        onSave={() => attempt(save)}
        onDiscard={editor.discard}
      />
    </>
  );
}
