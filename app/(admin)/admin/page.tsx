import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactElement } from 'react';
import { Entrance } from '@/components/admin/login/entrance';
import { LoginForm } from '@/components/admin/login/login-form';
import { currentLogin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('admin.login.submit') };

export default async function LoginPage(): Promise<ReactElement> {
  if (await currentLogin()) redirect('/dashboard');
  return (
    <Entrance>
      <LoginForm />
    </Entrance>
  );
}
