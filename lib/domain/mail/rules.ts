import { DAY, HOUR, MINUTE } from '@/lib/common/time';

/** How much mail strangers can cause in 24 hours. */
export const DAILY_CAPS = { client: 12, owner: 200, total: 1000 } as const;

/** How long a worker has to send a mail before another may try it. Longer than SMTP's timeouts together. */
export const LEASE_MS = 2 * MINUTE;

/** After this, a notice is no longer news. */
const SHELF_LIFE_MS = 7 * DAY;

/** Up to this wait a mail is simply on its way, and goes even if the booking has changed again. */
const PROMPT_MS = 5 * MINUTE;

/** 5 s, 10 s, 20 s and so on, up to a quarter of an hour. */
export function retryDelay(attempts: number): number {
  return Math.min(5000 * 2 ** (attempts - 1), HOUR / 4);
}

export type Staleness = 'expired' | 'appointmentOver' | 'superseded';

type Owed = { createdAt: Date; attempts: number };
type About = { endsAt: Date; superseded: boolean };

/** Why a mail should no longer be sent, if so. `attempts` counts the one being made. */
export function staleness(mail: Owed, appointment: About | null, now: Date): Staleness | null {
  const age = now.getTime() - mail.createdAt.getTime();
  if (!appointment) return age > SHELF_LIFE_MS ? 'expired' : null;
  if (appointment.endsAt <= now) return 'appointmentOver';
  const wasHeld = mail.attempts > 1 || age > PROMPT_MS;
  return wasHeld && appointment.superseded ? 'superseded' : null;
}
