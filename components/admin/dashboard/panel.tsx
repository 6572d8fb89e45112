import type { UseQueryResult } from '@tanstack/react-query';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { Card } from '../card';
import { Loaded } from '../loaded';

type Props<Data> = {
  title: string;
  href?: string;
  query: UseQueryResult<{ data: Data }>;
  children: (data: Data) => ReactNode;
};

export function Panel<Data>({ title, href, query, children }: Props<Data>): ReactElement {
  const t = useTranslations('dashboard');
  const all = href && (
    <Link href={href} prefetch={false} className="p-2 text-[13px] text-muted hover:text-ink">
      {t('all')}
    </Link>
  );
  return (
    <Card title={title} action={all}>
      <Loaded query={query} failed={t('failed')}>
        {children}
      </Loaded>
    </Card>
  );
}
