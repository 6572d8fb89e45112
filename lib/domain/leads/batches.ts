import { setTimeout as sleep } from 'node:timers/promises';
import { lockAgenda } from '@/lib/domain/availability/agenda';
import type { Prisma } from '@/lib/platform/prisma/client';
import { db, type Tx } from '@/lib/platform/runtime';
import { lockLeads } from './queries';

export const BATCH_SIZE = 200;

const PAUSE_MS = 10;

/** Between two batches. A request makes several queries, and without a pause it would wait out a batch for each. */
export function letVisitorsIn(): Promise<void> {
  return sleep(PAUSE_MS);
}

/** Runs a change over many leads in short transactions, and adds up what each returns. */
export async function inBatches(
  where: Prisma.LeadWhereInput,
  change: (tx: Tx, ids: number[]) => Promise<number>,
): Promise<number> {
  let [total, afterId] = [0, 0];
  for (;;) {
    const rows = await db().lead.findMany({
      where: { AND: [where, { id: { gt: afterId } }] },
      select: { id: true },
      orderBy: { id: 'asc' },
      take: BATCH_SIZE,
    });
    const ids = rows.map(({ id }) => id);
    total += await db().$transaction(async (tx) => {
      await lockAgenda(tx);
      await lockLeads(tx, ids);
      return change(tx, ids);
    });
    if (ids.length < BATCH_SIZE) return total;
    afterId = Math.max(...ids);
    await letVisitorsIn();
  }
}
