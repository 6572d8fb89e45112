import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { MeetingsScreen } from '@/components/admin/meetings/meetings-screen';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';
import { runtime } from '@/lib/platform/runtime';

export const metadata: Metadata = { title: t('meetingsAdmin.title') };

export default async function MeetingsPage(): Promise<ReactElement> {
  await requireAdmin();
  return <MeetingsScreen host={new URL(runtime().settings.meetingHost).host} />;
}
