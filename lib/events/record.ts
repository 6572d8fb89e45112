import { randomUUID } from 'node:crypto';
import type { Context } from '@/lib/common/context';
import { normalizeEmail } from '@/lib/common/text';
import { enqueue } from '@/lib/platform/queue';
import type { Tx } from '@/lib/platform/runtime';
import { CLIENT_NOTICES, OWNER_NOTICES } from './notices';
import type { DomainEvent } from './types';

type Addressee = { audience: 'client' | 'owner'; recipient?: string };

function addressees({ type, data }: DomainEvent, { actor }: Context): Addressee[] {
  const list: Addressee[] = [];
  if (CLIENT_NOTICES.some((notice) => notice === type) && 'email' in data && data.email) {
    list.push({ audience: 'client', recipient: normalizeEmail(data.email) });
  }
  if (OWNER_NOTICES.some((notice) => notice === type) && actor !== 'admin') list.push({ audience: 'owner' });
  return list;
}

/** Writes the event to the history and queues the mail that it calls for, in the transaction of the change itself. */
export async function record(tx: Tx, event: DomainEvent, context: Context): Promise<void> {
  const { type, data, entityId, leadId } = event;
  const { actor, now } = context;
  await tx.activity.createMany({ data: { type, actor, leadId, entityId, data, createdAt: now } });

  const owed = addressees(event, context).map((addressee) => ({
    ...addressee,
    template: type,
    data,
    leadId,
    appointmentId: type.startsWith('appointment.') ? entityId : null,
    capped: actor === 'visitor',
    messageId: randomUUID(),
    dueAt: now,
    createdAt: now,
  }));
  if (owed.length === 0) return;
  const mails = await tx.mail.createManyAndReturn({ data: owed, select: { id: true } });
  await enqueue(
    tx,
    'mail',
    mails.map((mail) => mail.id),
  );
}
