import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Skeleton } from '@/components/ui/skeleton';

export function RowsSkeleton({ count }: { count: number }): ReactElement {
  const t = useTranslations('common');
  return (
    <div role="status" aria-label={t('loading')} className="space-y-3 py-3">
      {Array.from({ length: count }, (_, index) => (
        <Skeleton key={index} className="h-7" />
      ))}
    </div>
  );
}
