import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { AppointmentsScreen } from '@/components/admin/appointments/appointments-screen';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('appointments.title') };

export default async function AppointmentsPage(): Promise<ReactElement> {
  await requireAdmin();
  return <AppointmentsScreen />;
}
