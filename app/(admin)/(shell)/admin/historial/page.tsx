import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { HistoryScreen } from '@/components/admin/history/history-screen';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('dashboard.history.title') };

export default async function HistoryPage(): Promise<ReactElement> {
  await requireAdmin();
  return <HistoryScreen />;
}
