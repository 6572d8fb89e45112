import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { percentOf } from '@/lib/common/change';
import { formatCount } from '@/lib/common/format';
import type { Question } from '@/lib/domain/forms/schema';

export function useQuestionName(): (question: Question) => string {
  const t = useTranslations('forms.responses');
  return ({ label, isCurrent }) => (isCurrent ? label : t('earlier', { label }));
}

function Chart({ question }: { question: Question }): ReactElement {
  const t = useTranslations('forms.responses');
  const nameOf = useQuestionName();
  const { bars, answered, average } = question;
  // Of a long list, such as one of countries, only what somebody chose.
  const shown = bars.length > 12 ? bars.filter(({ count }) => count > 0) : bars;
  return (
    <figure className="min-w-0 rounded-xl border p-4">
      <figcaption className="mb-3">
        <span className="block font-semibold">{nameOf(question)}</span>
        <span className="text-[13px] text-muted">
          {t('count', { count: answered })}
          {average !== null && ` · ${t('average', { value: formatCount(Math.round(average * 100) / 100) })}`}
        </span>
      </figcaption>
      <ul className="space-y-2 text-[13px]">
        {shown.map(({ label, count }) => (
          <li key={label}>
            <p className="mb-1 flex justify-between gap-3">
              <span className="min-w-0">{label}</span>{' '}
              <span className="shrink-0 text-muted tabular-nums">
                <b className="font-medium text-ink">{formatCount(count)}</b> · {Math.round(percentOf(count, answered))}{' '}
                %
              </span>
            </p>
            <div className="h-1.5 rounded-full bg-ink/6">
              <div className="h-full rounded-full bg-brand" style={{ width: `${percentOf(count, answered)}%` }} />
            </div>
          </li>
        ))}
      </ul>
    </figure>
  );
}

export function AnswerCharts({ questions }: { questions: Question[] }): ReactElement {
  return (
    <div className="mb-6 grid grid-cols-1 gap-3 empty:hidden md:grid-cols-2 xl:grid-cols-3">
      {questions.map((question, index) => question.bars.length > 0 && <Chart key={index} question={question} />)}
    </div>
  );
}
