import * as z from 'zod';
import { line } from '@/lib/common/fields';
import { LIMITS } from '@/lib/common/limits';
import text from '@/lib/i18n/es/validation.json';

export const loginInput = z.object({
  username: line(LIMITS.name, text.usernameRequired).min(1, text.usernameRequired),
  password: z.string(text.passwordRequired).min(1, text.passwordRequired).max(LIMITS.password, text.passwordLong),
});

export type LoginInput = z.output<typeof loginInput>;
