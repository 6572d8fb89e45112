import type { UseQueryResult } from '@tanstack/react-query';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { EmptyState, LoadFailure } from '@/components/ui/empty-state';
import { RowsSkeleton } from '../paged-list';

export type PanelRow = { title: ReactNode; subtitle: ReactNode; aside: ReactNode };

type Props<Row> = {
  title: string;
  empty: string;
  href?: string;
  query: UseQueryResult<{ data: Row[] }>;
  row: (row: Row) => PanelRow;
};

export function Panel<Row extends { id: number }>({ title, empty, href, query, row }: Props<Row>): ReactElement {
  const t = useTranslations('admin.dashboard');
  const rows = query.data?.data.map((item) => ({ id: item.id, ...row(item) }));
  return (
    <section aria-label={title} className="min-w-0 rounded-xl border px-4">
      <div className="flex h-12 items-center justify-between border-b">
        <h2 className="font-semibold">{title}</h2>
        {href && (
          <Link href={href} prefetch={false} className="py-2 text-[13px] text-muted hover:text-ink">
            {t('all')}
          </Link>
        )}
      </div>
      {query.isPending && <RowsSkeleton count={4} />}
      {query.isError && !rows && <LoadFailure title={t('failed')} retry={query.refetch} />}
      {rows?.length === 0 && <EmptyState title={empty} />}
      <ul className="divide-y">
        {rows?.map(({ id, title, subtitle, aside }) => (
          <li key={id} className="flex items-center justify-between gap-3 py-2.5">
            <div className="min-w-0">
              <p className="truncate">{title}</p>
              <p className="truncate text-[13px] text-muted">{subtitle}</p>
            </div>
            <div className="shrink-0 text-right text-xs text-muted tabular-nums">{aside}</div>
          </li>
        ))}
      </ul>
    </section>
  );
}
