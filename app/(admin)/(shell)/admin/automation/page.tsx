import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { AutomationsScreen } from '@/components/admin/automations/automations-screen';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('automations.title') };

export default async function AutomationsPage(): Promise<ReactElement> {
  await requireAdmin();
  return <AutomationsScreen />;
}
