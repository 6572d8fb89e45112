import { MAX_TAGS, withTags } from '@/lib/domain/leads/rules';
import type { ImportedLead } from './schema';

export const MAX_IMPORT_BYTES = 25 * 1024 ** 2;
export const MAX_ROWS = 100_000;
export const MAX_COLUMNS = 2000;

export const IMPORT_FIELDS = [
  'name',
  'firstName',
  'lastName',
  'email',
  'phone',
  'company',
  'service',
  'status',
  'tags',
  'message',
  'createdAt',
  'country',
  'utmSource',
  'utmCampaign',
] as const;
export type ImportField = (typeof IMPORT_FIELDS)[number];

export const DATE_ORDERS = ['dayFirst', 'monthFirst'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export type Details = Pick<
  ImportedLead,
  'name' | 'email' | 'phone' | 'phoneE164' | 'company' | 'service' | 'message' | 'tags'
>;

/** What a number is recognised by: its international form, and its digits as they were written. */
export function phoneKeys({ phone, phoneE164 }: Pick<Details, 'phone' | 'phoneE164'>): string[] {
  const digits = phone?.replace(/\D/g, '') ?? '';
  return [phoneE164 ?? '', digits].filter((key) => key.length >= 6);
}

/** A file only fills blanks and adds tags. A name that is just the e-mail or the phone is a blank. */
export function fillBlanks<Known extends Details>(known: Known, row: Details): Known {
  const hasName = ({ name, email, phone }: Details): boolean => name !== email && name !== phone;
  const { phone, phoneE164 } = known.phone ? known : row;
  return {
    ...known,
    name: !hasName(known) && hasName(row) ? row.name : known.name,
    email: known.email ?? row.email,
    phone,
    phoneE164,
    company: known.company ?? row.company,
    service: known.service ?? row.service,
    message: known.message ?? row.message,
    tags: row.tags.length > 0 ? withTags(known.tags, row.tags).slice(0, MAX_TAGS) : known.tags,
  };
}
