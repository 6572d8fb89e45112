import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { LegalPage } from '@/components/site/legal-page';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('legal.terms.title') };

export default function TermsPage(): ReactElement {
  return <LegalPage page="terms" />;
}
