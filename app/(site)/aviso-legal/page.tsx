import type { ReactElement } from 'react';
import { legalMetadata, LegalPage } from '@/components/site/legal-page';

export const generateMetadata = legalMetadata('notice');

export default function NoticePage(): ReactElement {
  return <LegalPage page="notice" />;
}
