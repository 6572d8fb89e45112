'use client';

import { keepPreviousData } from '@tanstack/react-query';
import { useMessages } from 'next-intl';
import type { ReactElement } from 'react';
import type { Column } from '@/components/ui/data-table';
import { EmptyState } from '@/components/ui/empty-state';
import { useBusinessZone } from '@/lib/client/business-zone';
import { useApi } from '@/lib/client/queries';
import { formatMoney, formatShortDate } from '@/lib/common/format';
import { PAYMENT_STATUSES } from '@/lib/domain/payments/rules';
import type { Payment } from '@/lib/domain/payments/schema';
import { LeadLink } from '../leads/lead-parts';
import { NoResults, StatusFilter, useListQuery } from '../list-filters';
import { PageHeader } from '../page-header';
import { PagedList } from '../paged-list';
import { PaymentBadges } from './payment-badges';

export function PaymentsScreen(): ReactElement {
  const { payments: text, list } = useMessages().admin;
  const zone = useBusinessZone();
  const filter = useListQuery(PAYMENT_STATUSES);
  const query = useApi('GET /api/payments', { query: filter }, { placeholderData: keepPreviousData });

  const columns: Column<Payment>[] = [
    {
      id: 'client',
      header: text.client,
      phone: 'title',
      cell: ({ leadId, name }) => <LeadLink id={leadId}>{name}</LeadLink>,
    },
    {
      id: 'programme',
      header: text.programme,
      phone: 'half',
      className: 'text-muted md:max-xl:hidden',
      cell: (payment) => payment.packageName,
    },
    {
      id: 'date',
      header: text.date,
      phone: 'half',
      className: 'text-muted tabular-nums max-md:text-right md:w-28',
      cell: ({ paidAt }) => formatShortDate(paidAt, zone),
    },
    {
      id: 'status',
      header: list.status,
      phone: 'half',
      className: 'md:w-56',
      cell: (payment) => <PaymentBadges {...payment} />,
    },
    {
      id: 'refunded',
      header: text.refunded,
      phone: 'half',
      className: 'text-right text-muted tabular-nums md:w-36 md:max-lg:hidden',
      cell: ({ refundedCents }) => (refundedCents > 0 ? `−${formatMoney(refundedCents, true)}` : null),
    },
    {
      id: 'amount',
      header: text.amount,
      phone: 'aside',
      className: 'text-right font-medium tabular-nums md:w-36',
      cell: ({ amountCents }) => formatMoney(amountCents, true),
    },
  ];

  return (
    <>
      <PageHeader title={text.title} text={text.text}>
        <StatusFilter value={filter.status} labels={text.statuses} />
      </PageHeader>
      <PagedList
        text={text}
        query={query}
        columns={columns}
        empty={
          filter.status ? <NoResults title={text.noResults} /> : <EmptyState title={text.empty} text={text.emptyText} />
        }
      />
    </>
  );
}
