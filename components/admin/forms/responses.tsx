import { keepPreviousData } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useMessages, useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { Button } from '@/components/ui/button';
import { type Column, DataTable, RowButton } from '@/components/ui/data-table';
import { Dialog, DialogFooter } from '@/components/ui/dialog';
import { EmptyState } from '@/components/ui/empty-state';
import { NativeSelect } from '@/components/ui/input';
import { numberIn, useAddressState } from '@/lib/client/address-state';
import { useBusinessZone } from '@/lib/client/business-zone';
import { useApi, useApiChange } from '@/lib/client/queries';
import { formatMoment, formatShortDate, formatTime } from '@/lib/common/format';
import { answerIn, describeAnswer } from '@/lib/domain/forms/rules';
import type { Form, FormResponse, Question } from '@/lib/domain/forms/schema';
import { ConfirmDialog } from '../change-dialog';
import { CopyButton } from '../copy';
import { ExportButton } from '../export-button';
import { LeadLink } from '../leads/lead-parts';
import { useListQuery } from '../list-filters';
import { Loaded } from '../loaded';
import { PagedRows } from '../paged-list';
import { AnswerCharts, useQuestionName } from './answer-charts';

function textOf(response: FormResponse, question: Question): string {
  const answer = answerIn(response, question);
  return answer === undefined ? '' : describeAnswer(question.type, answer);
}

type DetailsProps = { response: FormResponse; questions: Question[]; onClose: () => void };

function ResponseDetails({ response, questions, onClose }: DetailsProps): ReactElement {
  const text = useMessages().forms.responses;
  const zone = useBusinessZone();
  const remove = useApiChange('DELETE /api/form-responses/{id}');
  const [isRemoving, setRemoving] = useState(false);
  const { id, leadId, leadName, createdAt } = response;
  return (
    <Dialog
      shape="right"
      title={leadName ?? text.anonymous}
      description={formatMoment(createdAt, zone)}
      onClose={onClose}
    >
      {leadId && (
        <p className="mb-3 text-sm text-brand">
          <LeadLink id={leadId}>{text.toLead}</LeadLink>
        </p>
      )}
      <dl className="text-sm">
        {questions.map(
          (question, index) =>
            textOf(response, question) && (
              <div key={index} className="border-t py-3">
                <dt className="text-[13px] text-muted">{question.label}</dt>
                <dd className="mt-0.5 leading-relaxed whitespace-pre-line">{textOf(response, question)}</dd>
              </div>
            ),
        )}
      </dl>
      <DialogFooter>
        <Button variant="ghost" onClick={() => setRemoving(true)} className="text-danger">
          <Trash2 />
          {text.remove.action}
        </Button>
      </DialogFooter>
      {isRemoving && (
        <ConfirmDialog
          text={text.remove}
          save={() => remove.mutateAsync({ params: { id } }, { onSuccess: onClose })}
          onClose={() => setRemoving(false)}
        />
      )}
    </Dialog>
  );
}

function Results({ form, questions }: { form: Form; questions: Question[] }): ReactElement {
  const text = useMessages().forms.responses;
  const [zone, nameOf] = [useBusinessZone(), useQuestionName()];
  const { page, pageSize } = useListQuery();
  const query = useApi(
    'GET /api/forms/{id}/responses',
    { params: { id: form.id }, query: { page, pageSize } },
    { placeholderData: keepPreviousData },
  );
  const [open, setOpen] = useState<FormResponse>();
  const columns: Column<FormResponse>[] = [
    {
      ...{ id: 'date', header: text.date, phone: 'title', className: 'tabular-nums md:w-42' },
      cell: (row) => (
        <RowButton onClick={() => setOpen(row)}>
          {formatShortDate(row.createdAt, zone)}, {formatTime(row.createdAt, zone)}
        </RowButton>
      ),
    },
    ...questions.map((question, index): Column<FormResponse> => ({
      ...{
        id: `question-${index}`,
        header: nameOf(question),
        phone: index < 3 ? 'line' : 'hidden',
        className: 'md:w-48 [th&]:static',
      },
      cell: (row) => textOf(row, question),
    })),
  ];
  const empty = (
    <EmptyState title={text.empty} text={form.status === 'active' ? text.share : text.publishFirst}>
      {form.status === 'active' && <CopyButton url={form.url} />}
    </EmptyState>
  );
  return (
    <>
      <PagedRows query={query} failed={text.failed} empty={empty}>
        {(rows) => (
          <>
            <AnswerCharts questions={questions} />
            <div className="overflow-x-auto border-t [&_th]:static">
              <DataTable label={form.name} columns={columns} rows={rows} />
            </div>
          </>
        )}
      </PagedRows>
      {open && <ResponseDetails response={open} questions={questions} onClose={() => setOpen(undefined)} />}
    </>
  );
}

function OfForm({ forms, form }: { forms: Form[]; form: Form }): ReactElement {
  const t = useTranslations('forms.responses');
  const [, setAddress] = useAddressState();
  const questions = useApi('GET /api/forms/{id}/questions', { params: { id: form.id } });
  return (
    <>
      <div className="mb-4 flex flex-wrap items-center gap-x-3 gap-y-2">
        <NativeSelect
          aria-label={t('form')}
          value={form.id}
          onChange={({ target }) => setAddress({ formulario: target.value, page: null })}
          className="w-full sm:w-80"
        >
          {forms.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </NativeSelect>
        <p className="mr-auto text-[13px] text-muted">{t('count', { count: form.submissions })}</p>
        {form.submissions > 0 && <ExportButton path={`/api/forms/${form.id}/export`} query={{}} />}
      </div>
      <Loaded query={questions} failed={t('failed')}>
        {(list) => <Results key={form.id} form={form} questions={list} />}
      </Loaded>
    </>
  );
}

export function Responses(): ReactElement {
  const text = useMessages().forms;
  const askedId = numberIn(useAddressState()[0], 'formulario');
  return (
    <Loaded query={useApi('GET /api/forms', {})} failed={text.failed}>
      {(forms) => {
        const form =
          forms.find(({ id }) => id === askedId) ?? forms.find(({ submissions }) => submissions > 0) ?? forms[0];
        return form ? (
          <OfForm forms={forms} form={form} />
        ) : (
          <EmptyState title={text.responses.empty} text={text.emptyText} />
        );
      }}
    </Loaded>
  );
}
