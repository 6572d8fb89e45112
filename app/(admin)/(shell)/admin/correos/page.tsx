import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { MailScreen } from '@/components/admin/mail/mail-screen';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('mailLog.title') };

export default async function MailPage(): Promise<ReactElement> {
  await requireAdmin();
  return <MailScreen />;
}
