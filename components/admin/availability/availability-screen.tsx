'use client';

import { keepPreviousData } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useMessages, useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import type { Column } from '@/components/ui/data-table';
import { EmptyState } from '@/components/ui/empty-state';
import { useBusinessZone } from '@/lib/client/business-zone';
import { useApi } from '@/lib/client/queries';
import { businessZoneName, capitalize, formatLongDate, formatTimeRange } from '@/lib/common/format';
import type { AgendaStart, OwnerSlot } from '@/lib/domain/availability/schema';
import { useListQuery } from '../list-filters';
import { PageHeader } from '../page-header';
import { PagedList } from '../paged-list';
import { AddSlotDialog } from './add-slot-dialog';

export function AvailabilityScreen({ start }: { start: AgendaStart }): ReactElement {
  const t = useTranslations('admin');
  const { slots: text, list } = useMessages().admin;
  const zone = useBusinessZone();
  const query = useApi('GET /api/timeslots/all', { query: useListQuery() }, { placeholderData: keepPreviousData });
  const [adding, setAdding] = useState(false);

  function state({ isBooked, isAvailable, startsAt }: OwnerSlot): ReactElement {
    if (isBooked) return <Badge tone="info">{text.booked}</Badge>;
    if (Date.parse(startsAt) <= query.dataUpdatedAt) return <Badge>{text.past}</Badge>;
    return isAvailable ? <Badge tone="success">{text.available}</Badge> : <Badge>{text.unavailable}</Badge>;
  }
  const columns: Column<OwnerSlot>[] = [
    {
      id: 'date',
      header: text.date,
      phone: 'title',
      className: 'md:w-72',
      cell: (slot) => capitalize(formatLongDate(slot.startsAt, zone)),
    },
    { id: 'times', header: text.times, className: 'tabular-nums md:w-36', cell: (slot) => formatTimeRange(slot, zone) },
    { id: 'state', header: list.status, phone: 'aside', cell: state },
  ];

  return (
    <>
      <PageHeader title={text.title} text={t('list.zone', { place: businessZoneName(zone) })}>
        <Button onClick={() => setAdding(true)}>
          <Plus />
          {text.add}
        </Button>
      </PageHeader>
      <PagedList
        text={text}
        query={query}
        columns={columns}
        empty={<EmptyState title={text.empty} text={text.emptyText} />}
      />
      {adding && <AddSlotDialog today={start.today} onClose={() => setAdding(false)} />}
    </>
  );
}
