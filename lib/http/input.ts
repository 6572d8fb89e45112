import type * as z from 'zod';
import { AppError, type FieldErrors } from '@/lib/common/errors';
import { HONEYPOT_FIELD } from '@/lib/common/limits';
import { t } from '@/lib/i18n/translate';

/** Room for the longest message even when every character is escaped. */
export const MAX_BODY_BYTES = 128 * 1024;

/** Counts what arrives, since Content-Length may be absent or false. */
export async function readBytes(request: Request, maxBytes: number): Promise<Buffer> {
  const tooLarge = (): AppError => new AppError('too_large', t('errors.tooLarge', { kilobytes: maxBytes / 1024 }));
  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge();
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    size += chunk.value.length;
    if (size > maxBytes) throw tooLarge();
    chunks.push(chunk.value);
  }
  return Buffer.concat(chunks);
}

export function parseJsonObject(bytes: Buffer): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Record<string, unknown>;
  } catch {
    // Reported below, like any other body that is not an object.
  }
  throw new AppError('invalid', t('errors.notJson'));
}

/** Refused openly: pretending to succeed would lose the message of a person whose browser filled the field. */
export function checkHoneypot(body: Record<string, unknown>): void {
  if (body[HONEYPOT_FIELD]) throw new AppError('invalid', t('errors.honeypot'));
}

/** An empty parameter is one left out, except a token, which is then simply wrong. */
export function readQuery(request: Request): Record<string, string> {
  const entries = [...new URL(request.url).searchParams];
  return Object.fromEntries(entries.filter(([name, value]) => value !== '' || name === 'token'));
}

export function parseInput(schema: z.ZodType, value: unknown): unknown {
  const result = schema.safeParse(value, { error: () => t('errors.invalidField') });
  if (result.success) return result.data;
  const fieldErrors: FieldErrors = {};
  for (const { path, message } of result.error.issues) (fieldErrors[path.join('.')] ??= []).push(message);
  throw new AppError('invalid', result.error.issues[0]?.message ?? t('errors.invalidField'), { fieldErrors });
}
