import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { AppointmentsScreen } from '@/components/admin/appointments/appointments-screen';
import { getAgendaStart } from '@/lib/domain/availability/queries';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';
import { now } from '@/lib/platform/runtime';

export const metadata: Metadata = { title: t('admin.appointments.title') };

export default async function AppointmentsPage(): Promise<ReactElement> {
  await requireAdmin();
  return <AppointmentsScreen start={await getAgendaStart(now())} />;
}
