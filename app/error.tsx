'use client';

import type { ReactElement } from 'react';
import { StatusCard } from '@/components/site/status-card';
import { Button, ButtonLink } from '@/components/ui/button';
import text from '@/lib/i18n/es/failure-pages.json';

export default function ErrorPage({ retry }: { retry: () => void }): ReactElement {
  return (
    <main>
      <StatusCard tone="problem" title={text.error.title} text={text.error.text}>
        <Button onClick={retry}>{text.retry}</Button>
        <ButtonLink href="/" variant="outline">
          {text.home}
        </ButtonLink>
      </StatusCard>
    </main>
  );
}
