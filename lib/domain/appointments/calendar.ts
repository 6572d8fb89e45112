import ical, { ICalAttendeeStatus, ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import { bookingPath } from '@/lib/common/addresses';
import type { Context } from '@/lib/common/context';
import { getPublishedSite } from '@/lib/domain/site/queries';
import { t } from '@/lib/i18n/translate';
import type { Appointment } from '@/lib/platform/prisma/client';
import { absoluteUrl, db, runtime } from '@/lib/platform/runtime';
import { type AppointmentKey, findAppointment } from './queries';

export type CalendarEntry = Pick<
  Appointment,
  'id' | 'token' | 'calendarUid' | 'calendarSequence' | 'startsAt' | 'endsAt' | 'clientEmail'
>;

type Options = { method: 'REQUEST' | 'CANCEL' | 'PUBLISH'; cancelled: boolean; siteName: string; stamp: Date };

/** Instants are written in UTC: given a zone, the library would relabel the server's own clock time. */
export function writeCalendar(entry: CalendarEntry, { method, cancelled, siteName, stamp }: Options): string {
  const from = runtime().settings.smtp?.from;
  const calendar = ical({ prodId: '//Rumbo//Agenda//ES', method: ICalCalendarMethod[method] });
  const event = calendar.createEvent({
    id: entry.calendarUid,
    sequence: entry.calendarSequence,
    stamp,
    start: entry.startsAt,
    end: entry.endsAt,
    summary: t('booking.calendar.title', { site: siteName }),
    description: t('booking.calendar.manage', { url: absoluteUrl(bookingPath(entry)) }),
    status: cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    // A parameter cannot hold a double quote, even escaped.
    organizer: from ? { name: (from.name || siteName).replace(/["\\]/g, "'"), email: from.address } : undefined,
  });
  if (method !== 'PUBLISH') {
    event.createAttendee({ email: entry.clientEmail, status: ICalAttendeeStatus.ACCEPTED, rsvp: false });
  }
  return `${calendar.toString()}\r\n`;
}

/** The booking as it stands, with the UID of its invitations, so that a calendar holds it once. */
export async function readBookingCalendar(key: AppointmentKey, context: Context): Promise<string> {
  const row = await findAppointment(db(), key, context);
  const { name } = await getPublishedSite();
  return writeCalendar(row, {
    method: 'PUBLISH',
    cancelled: row.status === 'cancelled',
    siteName: name,
    stamp: context.now,
  });
}
