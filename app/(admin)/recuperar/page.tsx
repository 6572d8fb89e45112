import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Entrance } from '@/components/admin/login/entrance';
import { RecoveryForm } from '@/components/admin/login/recovery-form';
import { type PageProps, readToken } from '@/lib/http/pages';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('admin.recovery.title') };

export default async function RecoveryPage(props: PageProps): Promise<ReactElement> {
  return (
    <Entrance>
      <RecoveryForm token={await readToken(props)} />
    </Entrance>
  );
}
