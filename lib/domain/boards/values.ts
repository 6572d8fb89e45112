// An item's `values`: JSON text whose positions stand for some of its typed fields.
import { AppError } from '@/lib/common/errors';
import { isRecord } from '@/lib/common/patch';
import { fold } from '@/lib/common/text';
import text from '@/lib/i18n/es/boards.json';
import { PRIORITIES } from './rules';

export const POSITIONS = { status: 2, assignee: 3, dueDate: 4, priority: 7 } as const;
const MAX_POSITIONS = 50;
const MAX_LENGTH = 20_000;

type Field = keyof typeof POSITIONS;
const FIELD_AT = new Map<string, Field>(
  (Object.keys(POSITIONS) as Field[]).flatMap((field) => [
    [String(POSITIONS[field]), field],
    [field, field],
  ]),
).set('date', 'dueDate');

/** By position, each as JSON text, which can hold the characters that PostgreSQL's own JSON cannot. */
export type OtherValues = Record<string, string>;

function malformed(): AppError {
  return new AppError('invalid', text.errors.values, { fieldErrors: { values: [text.errors.values] } });
}

function parse(json: unknown): object {
  try {
    const value: unknown = typeof json === 'string' && json.length <= MAX_LENGTH ? JSON.parse(json) : null;
    if (Array.isArray(value) || isRecord(value)) return value;
  } catch {
    // Reported below, like any other text that is not a list.
  }
  throw malformed();
}

function toTyped(field: Field, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (field === 'dueDate') return value.replace(/T\d\d:\d\d.*$/, '') || null;
  if (field !== 'priority') return value || null;
  const named = PRIORITIES.find((name) => [name, fold(text.priorities[name])].includes(fold(value)));
  return named ?? (fold(value) === 'critical' ? 'urgent' : value || null);
}

/** A list, or an object keyed by position or by field. The fields still have to be validated. */
export function readValues(json: unknown): { fields: Partial<Record<Field, unknown>>; others: OtherValues } {
  const read: ReturnType<typeof readValues> = { fields: {}, others: {} };
  for (const [key, value] of Object.entries(parse(json))) {
    const field = FIELD_AT.get(key);
    if (typeof value === 'object' && value !== null) throw malformed();
    if (field) read.fields[field] = toTyped(field, value);
    else if (/^\d+$/.test(key) && Number(key) < MAX_POSITIONS) read.others[Number(key)] = JSON.stringify(value);
    else throw malformed();
  }
  return read;
}

export function writeValues(fields: Record<Field, string | null>, others: OtherValues): string {
  const values: unknown[] = [];
  for (const [position, json] of Object.entries(others)) values[Number(position)] = JSON.parse(json);
  for (const [field, position] of Object.entries(POSITIONS)) values[position] = fields[field as Field];
  return JSON.stringify(values);
}
