import * as z from 'zod';
import { date, instant, paging, time } from '@/lib/common/fields';
import text from '@/lib/i18n/es/validation.json';

export const slotInput = z
  .object({
    date: date(text.allRequired),
    startTime: time(text.allRequired),
    endTime: time(text.allRequired),
    isAvailable: z.boolean(text.yesOrNo).default(true),
  })
  .refine(({ startTime, endTime }) => startTime < endTime, { error: text.timeOrder, path: ['endTime'] });

export const slotRange = z
  .object({ startDate: date().optional(), endDate: date().optional(), ...paging })
  .refine(({ startDate, endDate }) => !startDate || !endDate || startDate <= endDate, {
    error: text.dateOrder,
    path: ['endDate'],
  });

export const wallInterval = z.object({ date: z.string(), startTime: z.string(), endTime: z.string() });

export const slot = z.object({
  id: z.int(),
  ...wallInterval.shape,
  isAvailable: z.boolean(),
  startsAt: instant,
  endsAt: instant,
});

export const ownerSlot = slot.extend({ isBooked: z.boolean() });

export type SlotInput = z.output<typeof slotInput>;
export type SlotRange = z.output<typeof slotRange>;
export type Slot = z.output<typeof slot>;
export type OwnerSlot = z.output<typeof ownerSlot>;

/** Where a picker opens. Both are days in the business zone, which the browser's clock cannot be trusted to tell. */
export type AgendaStart = {
  today: string;
  firstFreeDay?: string;
  /** The slots of the month that it opens on, to show until they have been read again. */
  slots?: Slot[];
};
