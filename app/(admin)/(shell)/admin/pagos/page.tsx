import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { PaymentsScreen } from '@/components/admin/payments/payments-screen';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('payments.title') };

export default async function PaymentsPage(): Promise<ReactElement> {
  await requireAdmin();
  return <PaymentsScreen />;
}
