'use client';

import { keepPreviousData } from '@tanstack/react-query';
import { useMessages } from 'next-intl';
import type { ReactElement } from 'react';
import { type Column, RowButton } from '@/components/ui/data-table';
import { EmptyState } from '@/components/ui/empty-state';
import { numberIn, useAddressState } from '@/lib/client/address-state';
import { useBusinessZone } from '@/lib/client/business-zone';
import { useApi } from '@/lib/client/queries';
import { formatShortDate } from '@/lib/common/format';
import { LEAD_STATUSES } from '@/lib/domain/leads/rules';
import type { Lead } from '@/lib/domain/leads/schema';
import { NoResults, SearchFilter, StatusFilter, useListQuery } from '../list-filters';
import { PageHeader } from '../page-header';
import { PagedList } from '../paged-list';

import { LeadDetails } from './lead-details';
import { LeadBadge, phoneText, ServiceName } from './lead-parts';

export function LeadsScreen(): ReactElement {
  const { leads: text, list } = useMessages().admin;
  const zone = useBusinessZone();
  const [address, setAddress] = useAddressState();
  const filter = useListQuery(LEAD_STATUSES);
  const query = useApi('GET /api/leads', { query: filter }, { placeholderData: keepPreviousData });
  const openId = numberIn(address, 'lead');

  const columns: Column<Lead>[] = [
    {
      id: 'name',
      header: text.name,
      phone: 'title',
      cell: (lead) => <RowButton onClick={() => setAddress({ lead: lead.id }, 'push')}>{lead.name}</RowButton>,
    },
    { id: 'email', header: text.email, className: 'text-muted md:w-[26%]', cell: (lead) => lead.email },
    {
      id: 'phone',
      header: text.phone,
      phone: 'half',
      className: 'text-muted tabular-nums md:max-lg:hidden',
      cell: (lead) => phoneText(lead.phone, lead.phoneE164),
    },
    { id: 'company', header: text.company, className: 'text-muted max-xl:hidden', cell: (lead) => lead.company },
    {
      id: 'service',
      header: text.service,
      className: 'w-28 text-muted max-xl:hidden',
      cell: (lead) => <ServiceName {...lead} />,
    },
    {
      id: 'status',
      header: list.status,
      phone: 'aside',
      className: 'md:w-32',
      cell: (lead) => <LeadBadge {...lead} />,
    },
    {
      id: 'date',
      header: text.date,
      phone: 'half',
      className: 'text-right text-muted tabular-nums md:w-28',
      cell: (lead) => formatShortDate(lead.createdAt, zone),
    },
  ];

  return (
    <>
      <PageHeader title={text.title} text={text.text}>
        <SearchFilter label={text.search} />
        <StatusFilter value={filter.status} labels={text.statuses} />
      </PageHeader>
      <PagedList
        text={text}
        query={query}
        columns={columns}
        empty={
          filter.search || filter.status ? (
            <NoResults title={text.noResults} />
          ) : (
            <EmptyState title={text.empty} text={text.emptyText} />
          )
        }
      />
      {openId && <LeadDetails id={openId} onClose={() => setAddress({ lead: null })} />}
    </>
  );
}
