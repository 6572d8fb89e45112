import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { NativeSelect } from '@/components/ui/input';
import { numberIn, useAddressState } from '@/lib/client/address-state';
import { DEFAULT_PAGE_SIZE } from '@/lib/common/paging';

type ListQuery<Status> = { page: number; pageSize: number; status?: Status };

/** The page and status that the address asks for. */
export function useListQuery<Status extends string>(statuses: readonly Status[] = []): ListQuery<Status> {
  const [address] = useAddressState();
  const status = statuses.find((candidate) => candidate === address.get('status'));
  return { page: numberIn(address, 'page') ?? 1, pageSize: DEFAULT_PAGE_SIZE, status };
}

export function StatusFilter({ value, labels }: { value?: string; labels: Record<string, string> }): ReactElement {
  const t = useTranslations('admin.list');
  const [, setAddress] = useAddressState();
  return (
    <NativeSelect
      aria-label={t('status')}
      value={value ?? ''}
      onChange={(event) => setAddress({ status: event.target.value, page: null })}
      className="sm:w-48"
    >
      <option value="">{t('allStatuses')}</option>
      {Object.entries(labels).map(([status, label]) => (
        <option key={status} value={status}>
          {label}
        </option>
      ))}
    </NativeSelect>
  );
}

export function NoResults({ title }: { title: string }): ReactElement {
  const t = useTranslations('admin.list');
  const [, setAddress] = useAddressState();
  return (
    <EmptyState title={title}>
      <Button variant="outline" onClick={() => setAddress({ status: null, search: null, page: null })}>
        {t('clear')}
      </Button>
    </EmptyState>
  );
}
