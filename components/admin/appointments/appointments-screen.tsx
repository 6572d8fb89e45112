'use client';

import { keepPreviousData } from '@tanstack/react-query';
import { useTranslations, useMessages } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { AppointmentBadge } from '@/components/booking/status-badge';
import { Button, ButtonLink } from '@/components/ui/button';
import type { Column } from '@/components/ui/data-table';
import { EmptyState } from '@/components/ui/empty-state';
import { useBusinessZone } from '@/lib/client/business-zone';
import { useApi } from '@/lib/client/queries';
import { businessZoneName, formatMoment } from '@/lib/common/format';
import { APPOINTMENT_STATUSES } from '@/lib/domain/appointments/rules';
import type { Appointment } from '@/lib/domain/appointments/schema';
import type { AgendaStart } from '@/lib/domain/availability/schema';
import { LeadLink, Phone } from '../leads/lead-parts';
import { NoResults, StatusFilter, useListQuery } from '../list-filters';
import { PageHeader } from '../page-header';
import { PagedList } from '../paged-list';
import { RescheduleDialog } from './reschedule-dialog';
import { StatusDialog } from './status-dialog';

export function AppointmentsScreen({ start }: { start: AgendaStart }): ReactElement {
  const t = useTranslations('admin');
  const {
    admin: { appointments: text, list },
    common,
  } = useMessages();
  const zone = useBusinessZone();
  const filter = useListQuery(APPOINTMENT_STATUSES);
  const query = useApi('GET /api/appointments', { query: filter }, { placeholderData: keepPreviousData });
  const [open, setOpen] = useState<{ dialog: 'reschedule' | 'status'; appointment: Appointment }>();
  const close = (): void => setOpen(undefined);

  const actions = (appointment: Appointment): ReactElement => (
    <div className="flex gap-2 p-0.5 *:-outline-offset-1 max-md:mt-1 md:justify-end">
      {(appointment.status === 'confirmed' || appointment.status === 'pending') && (
        <Button variant="outline" size="sm" onClick={() => setOpen({ dialog: 'reschedule', appointment })}>
          {text.reschedule}
        </Button>
      )}
      <Button variant="outline" size="sm" onClick={() => setOpen({ dialog: 'status', appointment })}>
        {text.changeStatus}
      </Button>
    </div>
  );
  const columns: Column<Appointment>[] = [
    {
      id: 'when',
      header: text.when,
      className: 'tabular-nums md:w-48',
      cell: ({ startsAt }) => formatMoment(startsAt, zone),
    },
    {
      id: 'client',
      header: text.client,
      phone: 'title',
      cell: ({ leadId, clientName }) => <LeadLink id={leadId}>{clientName}</LeadLink>,
    },
    {
      id: 'phone',
      header: text.contact,
      className: 'text-muted md:w-40 md:max-xl:hidden',
      cell: (row) => <Phone typed={row.clientPhone} international={row.clientPhoneE164} />,
    },
    {
      id: 'package',
      header: text.package,
      className: 'text-muted max-xl:hidden',
      cell: ({ packageType }) => packageType ?? common.generalConsultation,
    },
    {
      id: 'status',
      header: list.status,
      phone: 'aside',
      className: 'md:w-32',
      cell: ({ status }) => <AppointmentBadge status={status} />,
    },
    { id: 'actions', header: list.actions, className: 'md:w-64 md:text-right', cell: actions },
  ];
  const firstUse = (
    <EmptyState title={text.empty} text={text.emptyText}>
      <ButtonLink href="/reservas" target="_blank" variant="outline">
        {text.bookingPage}
      </ButtonLink>
    </EmptyState>
  );

  return (
    <>
      <PageHeader title={text.title} text={t('list.zone', { place: businessZoneName(zone) })}>
        <StatusFilter value={filter.status} labels={common.appointmentStatus} />
      </PageHeader>
      <PagedList
        text={text}
        query={query}
        columns={columns}
        empty={filter.status ? <NoResults title={text.noResults} /> : firstUse}
      />
      {open?.dialog === 'reschedule' && (
        <RescheduleDialog appointment={open.appointment} start={start} onClose={close} />
      )}
      {open?.dialog === 'status' && <StatusDialog appointment={open.appointment} onClose={close} />}
    </>
  );
}
