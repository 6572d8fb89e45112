import { formatCalendarDay } from '@/lib/common/format';
import { fold } from '@/lib/common/text';
import text from '@/lib/i18n/es/form-page.json';
import type { Answer, Answers, Field } from './schema';

export const FIELD_TYPES = [
  'text',
  'textarea',
  'name',
  'email',
  'phone',
  'select',
  'radio',
  'checkbox',
  'date',
  'number',
] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

export const FORM_STATUSES = ['draft', 'active', 'archived'] as const;
export const NEXT_STEPS = ['none', 'booking', 'checkout'] as const;

export const FORM_LIMITS = { fields: 100, options: 250, label: 500, shortAnswer: 1000, slug: 60 } as const;

export function isChoice(type: FieldType): boolean {
  return type === 'select' || type === 'radio' || type === 'checkbox';
}

/** A checkbox without options is one box, to tick or not. */
export function isSingleBox({ type, options }: Pick<Field, 'type' | 'options'>): boolean {
  return type === 'checkbox' && options.length === 0;
}

/** The answers that a field can be given from a list, as conditions and charts name them. */
export function choicesOf(field: Pick<Field, 'type' | 'options'>): string[] {
  return isSingleBox(field) ? [text.yes, text.no] : isChoice(field.type) ? field.options : [];
}

export function partsOf(answer: Answer | undefined): string[] {
  if (typeof answer === 'boolean') return [answer ? text.yes : text.no];
  return answer === undefined ? [] : [answer].flat().map(String);
}

/** A field's id may be any text, such as `constructor`. */
export function answerTo<Value>(answers: Record<string, Value>, id: string): Value | undefined {
  return Object.hasOwn(answers, id) ? answers[id] : undefined;
}

/** A response's answer to a question, if its version asked that one. */
export function answerIn(
  response: { versionId: number; answers: Answers },
  question: { fieldId: string; versionIds: number[] },
): Answer | undefined {
  return question.versionIds.includes(response.versionId) ? answerTo(response.answers, question.fieldId) : undefined;
}

export function hasAnswer(answers: Answers, fieldId: string, expected: string): boolean {
  return partsOf(answerTo(answers, fieldId)).some((part) => fold(part) === fold(expected));
}

export function describeAnswer(type: FieldType, answer: Answer): string {
  return type === 'date' ? formatCalendarDay(String(answer)) : partsOf(answer).join(', ');
}

/** The first answer to a field of each kind says who is answering. */
export function contactIn(fields: Field[], answers: Answers): Partial<Record<'name' | 'email' | 'phone', string>> {
  const first = (kind: FieldType): string | undefined =>
    fields.flatMap(({ id, type }) => (type === kind ? partsOf(answerTo(answers, id)) : []))[0];
  return { name: first('name'), email: first('email'), phone: first('phone') };
}

export function slugOf(name: string): string {
  const words = fold(name).match(/[a-z\d]+/g) ?? [text.slug];
  return words.join('-').slice(0, FORM_LIMITS.slug).replace(/-$/, '');
}
