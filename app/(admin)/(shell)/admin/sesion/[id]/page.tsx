import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { SessionScreen } from '@/components/admin/session/session-screen';
import { type RecordProps, requireRecordId } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('programmes.session.label') };

export default async function SessionPage(props: RecordProps): Promise<ReactElement> {
  const id = await requireRecordId(props);
  return <SessionScreen key={id} id={id} />;
}
