import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { MonthScreen } from '@/components/admin/dashboard/month-screen';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('dashboard.month.title') };

export default async function MonthPage(): Promise<ReactElement> {
  await requireAdmin();
  return <MonthScreen />;
}
