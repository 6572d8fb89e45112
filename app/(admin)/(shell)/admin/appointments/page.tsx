import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { DayScreen } from '@/components/admin/appointments/day-screen';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('appointments.dayTitle') };

export default async function DayPage(): Promise<ReactElement> {
  await requireAdmin();
  return <DayScreen />;
}
