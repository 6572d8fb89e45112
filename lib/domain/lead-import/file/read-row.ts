import { email as emailField } from '@/lib/common/fields';
import { LIMITS } from '@/lib/common/limits';
import { toInternational } from '@/lib/common/phone';
import { unguardCell } from '@/lib/common/spreadsheet';
import { ianaClock } from '@/lib/common/wall-clock';
import { MAX_TAG_LENGTH, MAX_TAGS, splitTags, withTags } from '@/lib/domain/leads/rules';
import catalogue from '@/lib/i18n/es/lead-import.json';
import { type DateOrder, IMPORT_FIELDS, type ImportField, phoneKeys } from '../rules';
import type { ImportedLead } from '../schema';
import { readDate } from './dates';
import { type Rejection, rejection } from './refusals';
import type { Column } from './table';
import { countryOf, emailIn, isPlaceholder, phoneIn, serviceOf, statusOf } from './values';

export type Reading = { columns: Column[]; dateOrder: DateOrder; zone: string; phoneCountry: string; tag?: string };

const validEmail = emailField('');
const PLATFORMS: Partial<Record<string, string>> = { fb: 'facebook', ig: 'instagram' };
const LENGTHS = {
  name: LIMITS.name,
  phone: LIMITS.phone,
  company: LIMITS.company,
  service: LIMITS.label,
  message: LIMITS.message,
  utmSource: LIMITS.label,
  utmCampaign: LIMITS.label,
};

/** Without what PostgreSQL cannot store, invisible marks, or the wrapping that keeps a value as text in Excel. */
function clean(cell = ''): string {
  const text = cell.replace(/[^\P{Cc}\t\n]|\p{Cs}|[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]/gu, '').trim();
  return unguardCell(text.replace(/^="(.*)"$/s, '$1')).trim();
}

const oneLine = (text: string): string => text.replace(/\s*[\t\n\u2028\u2029]\s*|\u00a0/g, ' ');

/** A function that reads rows, with the columns of each field worked out once. */
export function rowReader({
  columns,
  dateOrder,
  zone,
  phoneCountry,
  tag,
}: Reading): (cells: string[], row: number) => ImportedLead | Rejection {
  const clock = ianaClock(zone);
  const numbered = columns.map((column, index) => ({ ...column, index }));
  const isPart = (field: ImportField): boolean => field === 'firstName' || field === 'lastName' || field === 'message';
  const sources = new Map(
    IMPORT_FIELDS.map((field) => [
      field,
      numbered.filter((column) => column.field === field).sort((a, b) => (isPart(field) ? 0 : a.rank - b.rank)),
    ]),
  );

  return (cells, row) => {
    const all = (field: ImportField): string[] =>
      (sources.get(field) ?? []).map(({ index }) => clean(cells[index])).filter(Boolean);
    const first = (field: ImportField): string => all(field)[0] ?? '';
    const given = (field: ImportField): string => all(field).find((cell) => !isPlaceholder(cell)) ?? '';

    if (cells.slice(columns.length).some((cell) => cell.trim())) return rejection('extraCells');
    const name = first('name') || [...all('firstName'), ...all('lastName')].join(' ');
    if (/\n.*@/s.test(name)) return rejection('swallowed');
    const email = given('email').length > 1000 ? given('email') : emailIn(given('email'));
    if (email && !validEmail.safeParse(email).success) return rejection('email', { value: given('email') });
    const phone = phoneIn(given('phone'));
    if (phone === null) return rejection('phoneCut', { value: given('phone') });
    const createdAt = given('createdAt') ? readDate(given('createdAt'), dateOrder, clock) : undefined;
    if (createdAt === null) return rejection('date', { value: given('createdAt') });

    // The answer to a form's question keeps its question.
    const message = (sources.get('message') ?? []).flatMap(({ index, name: header }) => {
      const text = clean(cells[index]);
      return !text ? [] : header.includes('?') ? `${clean(header).replaceAll('_', ' ')} ${text}` : text;
    });
    const lead: ImportedLead = {
      row,
      name: oneLine(name) || email.slice(0, LIMITS.name) || phone,
      email: email || null,
      phone: oneLine(phone) || null,
      phoneE164:
        phone.length > LIMITS.phone ? null : toInternational(phone, countryOf(first('country')) ?? phoneCountry),
      company: oneLine(first('company')) || null,
      service: serviceOf(first('service')) ?? (oneLine(first('service')) || null),
      message: message.join('\n') || null,
      status: all('status').map(statusOf).find(Boolean) ?? 'new',
      tags: withTags([], [...all('tags').flatMap(splitTags).map(oneLine), tag ?? '']),
      utmSource: PLATFORMS[first('utmSource')] ?? (oneLine(first('utmSource')) || null),
      utmCampaign: oneLine(first('utmCampaign')) || null,
      createdAt: createdAt?.toISOString() ?? null,
    };
    if (!email && phoneKeys(lead).length === 0) return rejection('nobody');
    for (const [field, max] of Object.entries(LENGTHS) as [keyof typeof LENGTHS, number][]) {
      if ((lead[field]?.length ?? 0) > max) return rejection('tooLong', { field: catalogue.fields[field], max });
    }
    const hasBadTags = lead.tags.length > MAX_TAGS || lead.tags.some(({ length }) => length > MAX_TAG_LENGTH);
    return hasBadTags ? rejection('tags', { max: MAX_TAGS, length: MAX_TAG_LENGTH }) : lead;
  };
}
