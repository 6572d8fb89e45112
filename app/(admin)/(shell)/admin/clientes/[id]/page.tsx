import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { EnrollmentScreen } from '@/components/admin/programmes/enrollment-screen';
import { type RecordProps, requireRecordId } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('payments.programme') };

export default async function EnrollmentPage(props: RecordProps): Promise<ReactElement> {
  const id = await requireRecordId(props);
  return <EnrollmentScreen key={id} id={id} />;
}
