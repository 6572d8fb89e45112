import { addToDate, dayOfWeek, fromWall, type Interval } from '@/lib/common/time';

export type TemplateDay = { dayOfWeek: number; enabled: boolean; slots: { startTime: string; endTime: string }[] };

export const HORIZON_MONTHS = 3;

export const DEFAULT_TEMPLATE: TemplateDay[] = [0, 1, 2, 3, 4, 5, 6].map((day) => ({
  dayOfWeek: day,
  enabled: day >= 1 && day <= 5,
  slots: [
    { startTime: '09:00', endTime: '10:00' },
    { startTime: '11:00', endTime: '12:00' },
  ],
}));

/** Each day is converted with its own offset. A time that a clock change skips gives no slot. */
export function expandTemplate(template: TemplateDay[], firstDate: string, lastDate: string, zone: string): Interval[] {
  const intervals: Interval[] = [];
  for (let date = firstDate; date <= lastDate; date = addToDate(date, { days: 1 })) {
    const weekday = dayOfWeek(date);
    for (const times of template.find((day) => day.enabled && day.dayOfWeek === weekday)?.slots ?? []) {
      const interval = fromWall({ date, ...times }, zone);
      if (interval) intervals.push(interval);
    }
  }
  return intervals;
}
