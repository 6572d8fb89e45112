import { fold } from '@/lib/common/text';

export const LEAD_STATUSES = ['new', 'contacted', 'qualified', 'converted'] as const;

/** The services that the public form offers. */
export const ENQUIRY_SERVICES = ['startup', 'scale', 'consulting', 'other'] as const;

/** The pieces that a lead's search text must all contain. A phone is one piece however it is spaced. */
export function searchTerms(search: string): string[] {
  if (/^[\d\s()+.-]+$/.test(search) && /\d/.test(search)) return [search.replace(/\D/g, '')];
  return fold(search).split(/\s+/).filter(Boolean);
}
