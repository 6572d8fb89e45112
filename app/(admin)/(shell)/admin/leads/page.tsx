import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { LeadsScreen } from '@/components/admin/leads/leads-screen';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('leads.title') };

export default async function LeadsPage(): Promise<ReactElement> {
  await requireAdmin();
  return <LeadsScreen />;
}
