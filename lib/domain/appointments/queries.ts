import type { Context } from '@/lib/common/context';
import { AppError } from '@/lib/common/errors';
import { type Paged, paged } from '@/lib/common/paging';
import { toWall, type WallInterval } from '@/lib/common/time';
import { getBookingMailState, type MailState } from '@/lib/domain/mail/queries';
import { getBusinessZone } from '@/lib/domain/settings/queries';
import { t } from '@/lib/i18n/translate';
import type { Appointment, Prisma } from '@/lib/platform/prisma/client';
import { db, type Tx } from '@/lib/platform/runtime';
import { isSameSecret } from '@/lib/platform/secrets';
import { isOpenToClient } from './rules';
import type { AppointmentFilter } from './schema';

export type AppointmentView = Appointment & { timeSlot: WallInterval };

/** The administrator needs only the id; anyone else needs the token too. */
export type AppointmentKey = { id: number; token?: string };

export function withTimeSlot(row: Appointment, zone: string): AppointmentView {
  return { ...row, timeSlot: toWall(row, zone) };
}

export async function findAppointment(tx: Tx, { id, token }: AppointmentKey, { actor }: Context): Promise<Appointment> {
  const row = await tx.appointment.findUnique({ where: { id } });
  if (!row || (actor !== 'admin' && !isSameSecret(row.token, token ?? ''))) {
    throw new AppError('not_found', t('errors.bookingNotFound'));
  }
  return row;
}

export async function readBooking(
  key: AppointmentKey,
  context: Context,
): Promise<AppointmentView & { canChange: boolean; mailState: MailState }> {
  const row = await findAppointment(db(), key, context);
  return {
    ...withTimeSlot(row, await getBusinessZone()),
    canChange: isOpenToClient(row, context.now),
    mailState: await getBookingMailState(row.id),
  };
}

export async function listAppointments(filter: AppointmentFilter, now: Date): Promise<Paged<AppointmentView>> {
  const zone = await getBusinessZone();
  const upcoming: Prisma.AppointmentWhereInput = { status: { in: ['pending', 'confirmed'] }, endsAt: { gt: now } };
  const where = { status: filter.status, AND: filter.upcoming ? upcoming : undefined };
  const order = filter.upcoming ? 'asc' : 'desc';
  return paged(
    filter,
    async (window) => {
      const rows = await db().appointment.findMany({ where, orderBy: [{ startsAt: order }, { id: order }], ...window });
      return rows.map((row) => withTimeSlot(row, zone));
    },
    () => db().appointment.count({ where }),
  );
}
