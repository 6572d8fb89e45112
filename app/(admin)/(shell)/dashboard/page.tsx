import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { DashboardScreen } from '@/components/admin/dashboard/dashboard-screen';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('dashboard.title') };

export default async function DashboardPage(): Promise<ReactElement> {
  await requireAdmin();
  return <DashboardScreen />;
}
