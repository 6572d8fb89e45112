import type { Interval } from '@/lib/common/time';
import { db, type Tx } from '@/lib/platform/runtime';

const AGENDA_LOCK = 1;

/**
 * Every write to slots or appointments goes through here, one at a time, so the rules that it checks still
 * hold at commit. The exclusion constraints are only the backstop: left to settle a race, they deadlock.
 */
export function changeAgenda<Result>(change: (tx: Tx) => Promise<Result>): Promise<Result> {
  return db().$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(${AGENDA_LOCK}::bigint)`;
    return change(tx);
  });
}

/** Whether a live appointment, other than the one being moved, overlaps the interval. */
export async function isTaken(tx: Tx, { startsAt, endsAt }: Interval, movingId = 0): Promise<boolean> {
  const rows = await tx.$queryRaw<unknown[]>`
    SELECT id FROM appointments
    WHERE status <> 'cancelled' AND id <> ${movingId}
      AND tstzrange(starts_at, ends_at) && tstzrange(${startsAt}, ${endsAt})`;
  return rows.length > 0;
}
