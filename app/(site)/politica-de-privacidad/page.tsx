import type { ReactElement } from 'react';
import { legalMetadata, LegalPage } from '@/components/site/legal-page';

export const generateMetadata = legalMetadata('privacy');

export default function PrivacyPage(): ReactElement {
  return <LegalPage page="privacy" />;
}
