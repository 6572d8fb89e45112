import type { ReactElement } from 'react';
import { legalMetadata, LegalPage } from '@/components/site/legal-page';

export const generateMetadata = legalMetadata('terms');

export default function TermsPage(): ReactElement {
  return <LegalPage page="terms" />;
}
