import * as z from 'zod';
import { contact, id, instant, line, optional, paging, paragraph, phoneCountry, timeZone } from '@/lib/common/fields';
import { LIMITS } from '@/lib/common/limits';
import { wallInterval } from '@/lib/domain/availability/schema';
import text from '@/lib/i18n/es/validation.json';
import { APPOINTMENT_STATUSES } from './rules';

const status = z.enum(APPOINTMENT_STATUSES, text.status);

export const bookingDetails = z.object({
  clientName: contact.name,
  clientEmail: contact.email,
  clientPhone: contact.phone,
  phoneCountry,
  packageType: optional(line(LIMITS.label)),
  notes: optional(paragraph(LIMITS.message)),
});

export const bookingInput = z.object({
  timeSlotId: id(text.slotRequired),
  ...bookingDetails.shape,
  timeZone: optional(timeZone),
});

/** The two appointment screens of the specification name the field differently. */
export const rescheduleInput = z
  .object({ timeSlotId: id(text.newSlotRequired).optional(), newTimeSlotId: id(text.newSlotRequired).optional() })
  .transform((body) => ({ timeSlotId: body.newTimeSlotId ?? body.timeSlotId }))
  .pipe(z.object({ timeSlotId: z.number(text.newSlotRequired) }));

export const statusInput = z.object({ status });

export const tokenQuery = z.object({ token: z.string().optional() });

export const appointmentFilter = z.object({
  status: status.optional(),
  upcoming: z.stringbool(text.yesOrNo).optional().describe('Only live appointments not yet over, soonest first.'),
  ...paging,
});

/** What the holder of a booking's link may see. */
export const booking = z.object({
  id: z.int(),
  token: z.string(),
  clientName: z.string(),
  clientEmail: z.string(),
  clientPhone: z.string(),
  packageType: z.string().nullable(),
  notes: z.string().nullable(),
  status,
  timeZone: z.string().nullable(),
  startsAt: instant,
  endsAt: instant,
  timeSlotId: z.int().nullable(),
  timeSlot: wallInterval,
  createdAt: instant,
});

export const bookingWithState = booking.extend({
  canChange: z.boolean().describe('Whether the client may still move or cancel it.'),
  mailState: z.enum(['sent', 'sending', 'unsent']).describe('What became of the latest mail to the client.'),
});

export const appointment = booking.extend({ leadId: z.int(), clientPhoneE164: z.string().nullable() });

export type BookingDetails = z.output<typeof bookingDetails>;
export type BookingInput = z.output<typeof bookingInput>;
export type AppointmentFilter = z.output<typeof appointmentFilter>;
export type Booking = z.output<typeof bookingWithState>;
export type Appointment = z.output<typeof appointment>;
