// The saved weekly template, and the slots that follow it.
import * as z from 'zod';
import type { Context } from '@/lib/common/context';
import { addToDate, type DayRange } from '@/lib/common/days';
import { dateIn, spanOfDays } from '@/lib/common/time';
import { readSetting, writeSetting } from '@/lib/domain/settings/store';
import { record } from '@/lib/events/record';
import { db, type Tx } from '@/lib/platform/runtime';
import { type Agenda, changeAgenda } from './agenda';
import { expandTemplate, isOneOf, selectFitting } from './expand';
import { isBooked, readSlots } from './queries';
import { DEFAULT_TEMPLATE, HORIZON_MONTHS } from './rules';
import { type TemplateInput, type WeeklyTemplate, weeklyTemplate } from './schema';

const { autoFill, days, workday } = weeklyTemplate.shape;
const stored = {
  key: 'weeklyTemplate',
  schema: z.object({
    autoFill: autoFill.default(true),
    days: days.default(DEFAULT_TEMPLATE),
    workday: workday.default({
      startTime: '09:00',
      endTime: '18:00',
      slotDuration: 60,
      break: { enabled: true, startTime: '12:00', endTime: '13:00' },
    }),
  }),
};

type Changes = { added: number; removed: number; kept: number };

export function getTemplate(tx: Tx = db()): Promise<WeeklyTemplate> {
  return readSetting(tx, stored);
}

/**
 * Makes the template's future slots be the ones that it gives, within `only` or everywhere. It adds up to the horizon,
 * or, when it does not fill by itself, as far as its slots reach already.
 */
async function follow(
  agenda: Agenda,
  template: WeeklyTemplate,
  { only, dryRun }: { only?: DayRange; dryRun?: boolean } = {},
): Promise<Changes> {
  const { tx, zone, now } = agenda;
  const today = dateIn(now, zone);
  const horizon = addToDate(today, { months: HORIZON_MONTHS });
  const last = await tx.timeSlot.findFirst({ where: { source: 'template' }, orderBy: { startsAt: 'desc' } });
  const reach = last ? dateIn(last.startsAt, zone) : addToDate(today, { days: -1 });
  const [nearer, further] = reach < horizon ? [reach, horizon] : [horizon, reach];
  const within = (endDate: string): DayRange => ({
    startDate: only && only.startDate > today ? only.startDate : today,
    endDate: only && only.endDate < endDate ? only.endDate : endDate,
  });

  const slots = await readSlots(agenda, spanOfDays(within(further), zone));
  const own = slots.filter(({ source, startsAt }) => source === 'template' && startsAt > now);
  const ownDays = new Set(own.map(({ startsAt }) => dateIn(startsAt, zone)));
  const isWanted = isOneOf(
    [...ownDays].flatMap((day) => expandTemplate(template.days, { startDate: day, endDate: day }, zone)),
  );
  const outdated = own.filter((slot) => !isWanted(slot));
  const removed = new Set(outdated.filter((slot) => !isBooked(slot)));
  // A time that the owner switched off stays closed under the new template.
  const closed = [...removed].filter((slot) => !slot.isAvailable).map(({ startsAt, endsAt }) => ({ startsAt, endsAt }));

  const taken = [...slots.filter((slot) => !removed.has(slot)), ...closed, ...(await tx.slotRemoval.findMany())];
  const wanted = expandTemplate(template.days, within(template.autoFill ? horizon : nearer), zone);
  const added = await selectFitting(agenda, wanted, taken);
  if (!dryRun) {
    await tx.timeSlot.deleteMany({ where: { id: { in: [...removed].map(({ id }) => id) } } });
    await tx.slotRemoval.createMany({ data: closed });
    await tx.timeSlot.createMany({ data: added.map((slot) => ({ ...slot, source: 'template' })) });
  }
  return { added: added.length, removed: removed.size, kept: outdated.length - removed.size };
}

export function saveTemplate({ dryRun, ...input }: TemplateInput, context: Context): Promise<Changes> {
  return changeAgenda(context.now, async (agenda) => {
    const { tx } = agenda;
    const template = { ...input, workday: input.workday ?? (await getTemplate(tx)).workday };
    const changes = await follow(agenda, template, { dryRun });
    if (!dryRun) {
      await writeSetting(tx, stored, template);
      await record(tx, { type: 'agenda.template_saved', data: {} }, context);
    }
    return changes;
  });
}

export function fillHorizon(now: Date): Promise<void> {
  return changeAgenda(now, async (agenda) => {
    await agenda.tx.slotRemoval.deleteMany({ where: { endsAt: { lt: now } } });
    const template = await getTemplate(agenda.tx);
    if (template.autoFill) await follow(agenda, template);
  });
}

/** For days on which something has stopped standing in the template's way: a block, or an appointment. */
export async function refillDays(agenda: Agenda, only: DayRange): Promise<void> {
  await follow(agenda, await getTemplate(agenda.tx), { only });
}
