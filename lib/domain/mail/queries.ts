import { after, DAY } from '@/lib/common/time';
import type { Mail } from '@/lib/platform/prisma/client';
import { db, runtime } from '@/lib/platform/runtime';
import { DAILY_CAPS } from './rules';

export type MailState = 'sent' | 'sending' | 'unsent';

/** What a page may truthfully say about the latest mail of a booking. */
export async function getBookingMailState(appointmentId: number): Promise<MailState> {
  const mail = await db().mail.findFirst({ where: { appointmentId, audience: 'client' }, orderBy: { id: 'desc' } });
  if (mail?.status === 'sent') return 'sent';
  return mail?.status === 'waiting' && !mail.reason && runtime().settings.smtp ? 'sending' : 'unsent';
}

export async function isOverCap({ capped, audience }: Mail, recipient: string, now: Date): Promise<boolean> {
  if (!capped) return false;
  const recent = { capped: true, sentAt: { gt: after(now, -DAY) } };
  if ((await db().mail.count({ where: { ...recent, audience, recipient } })) >= DAILY_CAPS[audience]) return true;
  return (await db().mail.count({ where: recent })) >= DAILY_CAPS.total;
}

export type MailHealth = { waiting: number; retrying: number; failed: number; lastError: string | null };

/** Failures count for a week. */
export async function getMailHealth(now: Date): Promise<MailHealth> {
  const retrying = { status: 'waiting', attempts: { gt: 0 }, reason: { not: null } } as const;
  const failed = { status: 'failed', createdAt: { gt: after(now, -7 * DAY) } } as const;
  const latest = await db().mail.findFirst({ where: { OR: [retrying, failed] }, orderBy: { id: 'desc' } });
  return {
    waiting: await db().mail.count({ where: { status: 'waiting' } }),
    retrying: await db().mail.count({ where: retrying }),
    failed: await db().mail.count({ where: failed }),
    lastError: latest?.reason ?? null,
  };
}
