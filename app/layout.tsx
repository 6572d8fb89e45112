import type { Metadata } from 'next';
import localFont from 'next/font/local';
import type { ReactElement, ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { ToastPreloader } from '@/components/ui/toast';
import { getSiteIdentity } from '@/lib/domain/site/queries';
import { t } from '@/lib/i18n/translate';
import './globals.css';

const inter = localFont({
  src: '../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  weight: '100 900',
  variable: '--font-inter',
});
const fraunces = localFont({
  src: '../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-opsz-normal.woff2',
  weight: '100 900',
  variable: '--font-fraunces',
  adjustFontFallback: 'Times New Roman',
});

// Every page reads the database and carries a nonce, so none is rendered at build time.
export const dynamic = 'force-dynamic';

export async function generateMetadata(): Promise<Metadata> {
  const { name } = await getSiteIdentity();
  return {
    title: { default: `${name} · ${t('site.meta.title')}`, template: `%s · ${name}` },
    description: t('site.meta.description'),
    icons: '/icon.svg',
  };
}

export default function RootLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="es" className={cn(inter.variable, fraunces.variable)}>
      <body className="bg-paper font-sans text-ink antialiased">
        {children}
        <ToastPreloader />
      </body>
    </html>
  );
}
