import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { PersonScreen } from '@/components/admin/person/person-screen';
import { type RecordProps, requireRecordId } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('leads.details.title') };

export default async function PersonPage(props: RecordProps): Promise<ReactElement> {
  const id = await requireRecordId(props);
  return <PersonScreen key={id} id={id} />;
}
