import type * as z from 'zod';
import text from '@/lib/i18n/es/errors.json';
import { AppError, type FieldErrors } from './errors';

/** The parsed value, or a refusal that lists each field's problems. */
export function parseInput<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value, { error: () => text.invalidField });
  if (result.success) return result.data;
  const fieldErrors: FieldErrors = {};
  for (const { path, message } of result.error.issues) (fieldErrors[path.join('.')] ??= []).push(message);
  throw new AppError('invalid', result.error.issues[0]?.message ?? text.invalidField, { fieldErrors });
}
