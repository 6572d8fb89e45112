import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { AvailabilityScreen } from '@/components/admin/availability/availability-screen';
import { getAgendaStart } from '@/lib/domain/availability/queries';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';
import { now } from '@/lib/platform/runtime';

export const metadata: Metadata = { title: t('admin.slots.title') };

export default async function AvailabilityPage(): Promise<ReactElement> {
  await requireAdmin();
  return <AvailabilityScreen start={await getAgendaStart(now())} />;
}
