import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { SettingsScreen } from '@/components/admin/settings/settings-screen';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('settings.title') };

export default async function SettingsPage(): Promise<ReactElement> {
  await requireAdmin();
  return <SettingsScreen />;
}
