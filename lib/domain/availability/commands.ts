import * as z from 'zod';
import type { Context } from '@/lib/common/context';
import { AppError } from '@/lib/common/errors';
import { formatTimeRange } from '@/lib/common/format';
import { addToDate, dateIn, fromWall } from '@/lib/common/time';
import { getBusinessZone } from '@/lib/domain/settings/queries';
import { readSetting, writeSetting } from '@/lib/domain/settings/store';
import { record } from '@/lib/events/record';
import { t } from '@/lib/i18n/translate';
import { changeAgenda, isTaken } from './agenda';
import { type SlotView, toSlotView } from './queries';
import { DEFAULT_TEMPLATE, expandTemplate, HORIZON_MONTHS } from './rules';
import type { SlotInput } from './schema';

const availability = { key: 'availability', schema: z.object({ generatedThrough: z.string().default('') }) };

export function addSlot(input: SlotInput, context: Context): Promise<SlotView> {
  return changeAgenda(async (tx) => {
    const zone = await getBusinessZone(tx);
    const interval = fromWall(input, zone);
    if (!interval) throw new AppError('invalid', t('errors.skippedTime'));
    const { startsAt, endsAt } = interval;
    if (startsAt <= context.now) throw new AppError('invalid', t('errors.slotInPast'));

    const other = await tx.timeSlot.findFirst({ where: { startsAt: { lt: endsAt }, endsAt: { gt: startsAt } } });
    if (other) throw new AppError('conflict', t('errors.slotOverlap', { times: formatTimeRange(other, zone) }));

    const slot = await tx.timeSlot.create({ data: { ...interval, isAvailable: input.isAvailable, source: 'manual' } });
    const data = { startsAt: startsAt.toISOString(), endsAt: endsAt.toISOString() };
    await record(tx, { type: 'slot.added', entityId: slot.id, data }, context);
    return toSlotView({ ...slot, isBooked: await isTaken(tx, slot) }, zone);
  });
}

/** Keeps the weekly template generated up to the horizon. Each day is generated once, so a removed slot stays removed. */
export function fillHorizon(now: Date): Promise<void> {
  return changeAgenda(async (tx) => {
    const zone = await getBusinessZone(tx);
    const today = dateIn(now, zone);
    const horizon = addToDate(today, { months: HORIZON_MONTHS });
    const { generatedThrough } = await readSetting(tx, availability);
    if (generatedThrough >= horizon) return;

    const firstDate = generatedThrough >= today ? addToDate(generatedThrough, { days: 1 }) : today;
    const data = expandTemplate(DEFAULT_TEMPLATE, firstDate, horizon, zone)
      .filter((interval) => interval.startsAt > now)
      .map((interval) => ({ ...interval, source: 'template' as const }));
    // ON CONFLICT DO NOTHING also skips what the exclusion constraint refuses.
    await tx.timeSlot.createMany({ data, skipDuplicates: true });
    await writeSetting(tx, availability, { generatedThrough: horizon });
  });
}
