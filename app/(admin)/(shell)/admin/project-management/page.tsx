import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { BoardsScreen } from '@/components/admin/boards/boards-screen';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('boards.title') };

export default async function BoardsPage(): Promise<ReactElement> {
  await requireAdmin();
  return <BoardsScreen />;
}
