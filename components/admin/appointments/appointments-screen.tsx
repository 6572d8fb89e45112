'use client';

import { useMessages } from 'next-intl';
import type { ReactElement } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { Tabs } from '@/components/ui/tabs';
import { useAddressChoice } from '@/lib/client/address-state';
import { PageHeader, useZoneNote } from '../page-header';
import { AppointmentDetails } from './appointment-details';
import { AppointmentFilters } from './appointment-filters';
import { AppointmentList } from './appointment-list';
import { AppointmentMonth } from './appointment-month';
import { NewAppointmentButton } from './new-appointment';

export function AppointmentsScreen(): ReactElement {
  const text = useMessages().appointments;
  const [view, setView] = useAddressChoice('vista', ['lista', 'calendario']);
  const filtered = (content: ReactElement): ReactElement => (
    <>
      <AppointmentFilters />
      {content}
    </>
  );
  return (
    <>
      <PageHeader title={text.title} text={useZoneNote()}>
        <ButtonLink href="/admin/appointments" variant="outline">
          {text.toDay}
        </ButtonLink>
        <NewAppointmentButton />
      </PageHeader>
      <Tabs
        label={text.views}
        value={view}
        onChange={setView}
        tabs={[
          { value: 'lista', label: text.list, content: filtered(<AppointmentList />) },
          { value: 'calendario', label: text.calendar, content: filtered(<AppointmentMonth />) },
        ]}
      />
      <AppointmentDetails />
    </>
  );
}
