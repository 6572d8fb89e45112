import type { ReactElement, ReactNode } from 'react';
import { Wordmark } from '@/components/site/wordmark';
import { publishedSite } from '@/lib/http/published';

/** The frame of the screens that come before logging in. */
export async function Entrance({ children }: { children: ReactNode }): Promise<ReactElement> {
  const { wordmark } = await publishedSite();
  return (
    <main data-back-office className="grid min-h-dvh grid-cols-[minmax(0,24rem)] place-content-center gap-6 p-5">
      <a href="/" className="justify-self-center">
        <Wordmark {...wordmark} />
      </a>
      {children}
    </main>
  );
}
