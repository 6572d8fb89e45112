import { keepPreviousData } from '@tanstack/react-query';
import { useMessages } from 'next-intl';
import type { ReactElement } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { type Column, RowButton } from '@/components/ui/data-table';
import { EmptyState } from '@/components/ui/empty-state';
import { useBusinessZone } from '@/lib/client/business-zone';
import { useApi } from '@/lib/client/queries';
import { formatMoment } from '@/lib/common/format';
import type { Appointment } from '@/lib/domain/appointments/schema';
import { phoneText } from '../leads/lead-parts';
import { NoResults } from '../list-filters';
import { PagedList } from '../paged-list';
import { AppointmentMenu } from './appointment-actions';
import { useOpenDetails } from './appointment-details';
import { useAppointmentFilter } from './appointment-filters';
import { OwnerBadge } from './appointment-parts';

export function AppointmentList(): ReactElement {
  const { appointments: text, admin, common } = useMessages();
  const zone = useBusinessZone();
  const filter = useAppointmentFilter();
  const query = useApi('GET /api/appointments/all', { query: filter }, { placeholderData: keepPreviousData });
  const openDetails = useOpenDetails();

  const columns: Column<Appointment>[] = [
    {
      id: 'when',
      header: text.when,
      className: 'tabular-nums md:w-48',
      phone: 'half',
      cell: ({ startsAt }) => formatMoment(startsAt, zone),
    },
    {
      id: 'client',
      header: text.client,
      phone: 'title',
      cell: ({ id, clientName }) => <RowButton onClick={() => openDetails(id)}>{clientName}</RowButton>,
    },
    {
      id: 'phone',
      header: text.contact,
      className: 'text-muted tabular-nums md:w-40 max-xl:hidden',
      cell: (row) => phoneText(row.clientPhone, row.clientPhoneE164),
    },
    {
      id: 'package',
      header: text.package,
      className: 'text-muted max-lg:hidden',
      cell: ({ packageType }) => packageType ?? common.generalConsultation,
    },
    {
      id: 'status',
      header: admin.list.status,
      phone: 'aside',
      className: 'md:w-36',
      cell: (row) => <OwnerBadge {...row} />,
    },
    {
      id: 'actions',
      header: admin.list.actions,
      phone: 'half',
      className: 'text-right md:w-20 *:ml-auto',
      cell: (row) => <AppointmentMenu appointment={row} onDetails={() => openDetails(row.id)} />,
    },
  ];
  const firstUse = (
    <EmptyState title={text.empty} text={text.emptyText}>
      <ButtonLink href="/reservas" target="_blank" variant="outline">
        {text.bookingPage}
      </ButtonLink>
    </EmptyState>
  );
  const empty = filter.status || filter.search ? <NoResults title={text.noResults} /> : firstUse;
  return <PagedList text={text} query={query} columns={columns} empty={empty} />;
}
