import { hash, verify } from '@node-rs/argon2';
import type { Context } from '@/lib/common/context';
import { AppError } from '@/lib/common/errors';
import { after, DAY } from '@/lib/common/time';
import { record } from '@/lib/events/record';
import { t } from '@/lib/i18n/translate';
import { db } from '@/lib/platform/runtime';
import { randomPassword, randomToken } from '@/lib/platform/secrets';
import type { Settings } from '@/lib/platform/settings';
import type { LoginInput } from './schema';

export const SESSION_MS = 30 * DAY;

/** There is one administrator; the fixed id settles two instances that start at once. */
const ADMIN_ID = 1;

/** `password` is there only when it was generated just now. */
export type Credentials = { username: string; password?: string };

/** Argon2id, the library's default, at OWASP's cost. */
function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

export async function ensureAdmin({ username, password, email }: Settings['admin'], now: Date): Promise<Credentials> {
  let generated: string | undefined;
  if ((await db().admin.count()) === 0) {
    const chosen = password ?? randomPassword();
    const data = { id: ADMIN_ID, username, passwordHash: await hashPassword(chosen), createdAt: now };
    const { count } = await db().admin.createMany({ data, skipDuplicates: true });
    if (count === 1 && !password) generated = chosen;
  }
  const admin = await db().admin.update({ where: { id: ADMIN_ID }, data: { email } });
  return { username: admin.username, password: generated };
}

export async function logIn(
  input: LoginInput,
  now: Date,
): Promise<{ id: number; username: string; sessionId: string }> {
  const admin = await db().admin.findUniqueOrThrow({ where: { id: ADMIN_ID } });
  // The hash is checked whatever the name, so the time taken does not tell which of the two was wrong.
  const passwordMatches = await verify(admin.passwordHash, input.password.normalize('NFKC'));
  if (!passwordMatches || input.username.toLowerCase() !== admin.username.toLowerCase()) {
    throw new AppError('unauthorized', t('errors.credentials'));
  }
  const sessionId = randomToken();
  await db().$transaction(async (tx) => {
    await tx.adminSession.create({
      data: { id: sessionId, adminId: admin.id, createdAt: now, expiresAt: after(now, SESSION_MS) },
    });
    await record(tx, { type: 'admin.logged_in', entityId: admin.id, data: {} }, { actor: 'admin', now });
  });
  return { id: admin.id, username: admin.username, sessionId };
}

export async function logOut(sessionId: string): Promise<void> {
  await db().adminSession.deleteMany({ where: { id: sessionId } });
}

/** Draws a new password, ends every login and lifts the login throttle. */
export async function resetPassword(context: Context): Promise<Required<Credentials>> {
  if ((await db().admin.count()) === 0) throw new AppError('not_found', t('cli.reset.nothingYet'));
  const password = randomPassword();
  const passwordHash = await hashPassword(password);
  return db().$transaction(async (tx) => {
    const admin = await tx.admin.update({ where: { id: ADMIN_ID }, data: { passwordHash } });
    await tx.adminSession.deleteMany();
    await tx.rateLimit.deleteMany({ where: { key: { startsWith: 'login:' } } });
    await record(tx, { type: 'admin.password_reset', entityId: admin.id, data: {} }, context);
    return { username: admin.username, password };
  });
}

export async function forgetExpired(now: Date): Promise<void> {
  await db().adminSession.deleteMany({ where: { expiresAt: { lt: now } } });
  await db().rateLimit.deleteMany({ where: { expire: { lt: now.getTime() } } });
}
