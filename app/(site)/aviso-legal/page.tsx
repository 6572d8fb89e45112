import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { LegalPage } from '@/components/site/legal-page';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('legal.notice.title') };

export default function NoticePage(): ReactElement {
  return <LegalPage page="notice" />;
}
