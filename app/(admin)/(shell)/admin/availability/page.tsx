import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { AvailabilityScreen } from '@/components/admin/availability/availability-screen';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('availability.title') };

export default async function AvailabilityPage(): Promise<ReactElement> {
  await requireAdmin();
  return <AvailabilityScreen />;
}
