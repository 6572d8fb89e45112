import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { ProfileScreen } from '@/components/admin/profile/profile-screen';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('profile.title') };

export default async function ProfilePage(): Promise<ReactElement> {
  await requireAdmin();
  return <ProfileScreen />;
}
