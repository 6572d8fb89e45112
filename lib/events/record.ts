import type { Context } from '@/lib/common/context';
import type { Tx } from '@/lib/platform/runtime';
import { oweMail } from './owe-mail';
import type { DomainEvent } from './types';

/** Writes the event to the history and queues the mail that it calls for, in the transaction of the change itself. */
export async function record(tx: Tx, event: DomainEvent, context: Context): Promise<void> {
  const { type, data, entityId, leadId } = event;
  await tx.activity.createMany({
    data: { type, actor: context.actor, leadId, entityId, data, createdAt: context.now },
  });
  await oweMail(tx, event, context);
}
