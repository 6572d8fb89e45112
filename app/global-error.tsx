'use client';

import type { ReactElement } from 'react';
import text from '@/lib/i18n/es/failure-pages.json';
import ErrorPage from './error';
import './globals.css';

/** Shown when even the root layout fails, as it does without the database. */
export default function GlobalError({ retry }: { retry: () => void }): ReactElement {
  return (
    <html lang="es">
      <body className="bg-paper text-ink">
        <title>{text.error.title}</title>
        <ErrorPage retry={retry} />
      </body>
    </html>
  );
}
