import legalTexts from '@/lib/i18n/es/legal-texts.json';
import content from '@/lib/i18n/es/site-content.json';
import testimonials from '@/lib/i18n/es/testimonials.json';
import { type SiteContent, siteContent } from './schema';

/** What a new site shows. Its figures, logos, credentials and testimonials are sample content, and marked as such. */
export const DEFAULT_CONTENT: SiteContent = siteContent.parse({
  ...content,
  testimonials: { ...content.testimonials, items: testimonials },
  legal: { owner: '', taxId: '', address: '', country: '', ...legalTexts },
});
