import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactElement } from 'react';
import { LoginForm } from '@/components/admin/login/login-form';
import { Wordmark } from '@/components/site/wordmark';
import { publishedSite } from '@/lib/http/published';
import { currentLogin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('admin.login.submit') };

export default async function LoginPage(): Promise<ReactElement> {
  if (await currentLogin()) redirect('/dashboard');
  const { wordmark } = await publishedSite();
  return (
    <main data-back-office className="grid min-h-dvh grid-cols-[minmax(0,24rem)] place-content-center gap-6 p-5">
      <a href="/" className="justify-self-center">
        <Wordmark {...wordmark} />
      </a>
      <LoginForm />
    </main>
  );
}
