import { type Paged, paged } from '@/lib/common/paging';
import { addToDate, dateIn, type Interval, spanOfDays, toWall, type WallInterval } from '@/lib/common/time';
import { getBusinessZone } from '@/lib/domain/settings/queries';
import { db } from '@/lib/platform/runtime';
import { type AgendaStart, slot, type SlotRange } from './schema';

type SlotRow = Interval & { id: number; isAvailable: boolean; isBooked: boolean };
export type SlotView = SlotRow & WallInterval;

const LAST_DATE = '2099-12-31';

export function toSlotView(row: SlotRow, zone: string): SlotView {
  return { ...row, ...toWall(row, zone), isAvailable: row.isAvailable && !row.isBooked };
}

/** The slots that start within the span; with `bookableAt`, only those that a visitor could take then. */
function readSlots(span: Interval, bookableAt: Date | null, limit: number | null = null): Promise<SlotRow[]> {
  return db().$queryRaw<SlotRow[]>`
    SELECT * FROM (
      SELECT id, starts_at AS "startsAt", ends_at AS "endsAt", is_available AS "isAvailable",
        EXISTS (SELECT FROM appointments a WHERE a.status <> 'cancelled'
                AND tstzrange(a.starts_at, a.ends_at) && tstzrange(s.starts_at, s.ends_at)) AS "isBooked"
      FROM time_slots s WHERE starts_at >= ${span.startsAt} AND starts_at < ${span.endsAt}
    ) slots
    WHERE ${bookableAt}::timestamptz IS NULL OR ("startsAt" > ${bookableAt} AND "isAvailable" AND NOT "isBooked")
    ORDER BY "startsAt" LIMIT ${limit}`;
}

async function listSlots(range: SlotRange, now: Date, onlyBookable: boolean): Promise<Paged<SlotView>> {
  const zone = await getBusinessZone();
  const span = spanOfDays(range.startDate ?? dateIn(now, zone), range.endDate ?? LAST_DATE, zone);
  const rows = await readSlots(span, onlyBookable ? now : null);
  return paged(
    range,
    async ({ skip = 0, take = rows.length }) => rows.slice(skip, skip + take).map((row) => toSlotView(row, zone)),
    async () => rows.length,
  );
}

export function listAllSlots(range: SlotRange, now: Date): Promise<Paged<SlotView>> {
  return listSlots(range, now, false);
}

/** The first day with a free slot, from `fromDate` or else from today. */
async function findNextAvailableDate(now: Date, fromDate?: string): Promise<string | undefined> {
  const zone = await getBusinessZone();
  const [next] = await readSlots(spanOfDays(fromDate ?? dateIn(now, zone), LAST_DATE, zone), now, 1);
  if (next) return dateIn(next.startsAt, zone);
  return fromDate ? findNextAvailableDate(now) : undefined;
}

export async function listAvailableSlots(
  range: SlotRange,
  now: Date,
): Promise<Paged<SlotView> & { nextAvailableDate?: string }> {
  const slots = await listSlots(range, now, true);
  if (slots.data.length > 0) return slots;
  return { ...slots, nextAvailableDate: await findNextAvailableDate(now, range.startDate) };
}

/** With the first month's slots, so that they are in the page's HTML. */
export async function getAgendaStartWithSlots(now: Date): Promise<AgendaStart> {
  const start = await getAgendaStart(now);
  if (!start.firstFreeDay) return start;
  const endDate = addToDate(`${start.firstFreeDay.slice(0, 7)}-01`, { months: 1, days: -1 });
  const { data } = await listSlots({ startDate: start.firstFreeDay, endDate }, now, true);
  return { ...start, slots: slot.array().parse(data) };
}

export async function getAgendaStart(now: Date): Promise<AgendaStart> {
  return { today: dateIn(now, await getBusinessZone()), firstFreeDay: await findNextAvailableDate(now) };
}
