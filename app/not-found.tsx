import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { SiteFrame } from '@/components/site/site-frame';
import { StatusCard } from '@/components/site/status-card';
import { ButtonLink } from '@/components/ui/button';
import text from '@/lib/i18n/es/failure-pages.json';

export const metadata: Metadata = { title: text.notFound.title };

export default function NotFound(): ReactElement {
  return (
    <SiteFrame>
      <StatusCard tone="problem" title={text.notFound.title} text={text.notFound.text}>
        <ButtonLink href="/">{text.home}</ButtonLink>
      </StatusCard>
    </SiteFrame>
  );
}
