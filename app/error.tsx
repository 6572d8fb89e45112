'use client';

import type { ReactElement } from 'react';
import text from '@/lib/i18n/es/failure-pages.json';

const ACTION = 'flex min-h-12 items-center justify-center rounded-full px-6 text-[15px] font-medium';

/** Every page loads this in advance, so it uses none of the shared components. */
export default function ErrorPage({ retry }: { retry: () => void }): ReactElement {
  return (
    <main className="grid min-h-dvh place-content-center p-5">
      <div role="alert" className="max-w-xl card p-8 text-center sm:p-12">
        <h1 className="font-display text-4xl tracking-tight">{text.error.title}</h1>
        <p className="mt-4 leading-[1.6] text-muted">{text.error.text}</p>
        <div className="mt-8 flex flex-col justify-center gap-3 sm:flex-row">
          <button type="button" onClick={retry} className={`${ACTION} bg-brand text-white hover:bg-brand-hover`}>
            {text.retry}
          </button>
          <a href="/" className={`${ACTION} border border-ink/25`}>
            {text.home}
          </a>
        </div>
      </div>
    </main>
  );
}
