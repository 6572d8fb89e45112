import { useTranslations } from 'next-intl';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { formatCalendarDay } from '@/lib/common/format';
import { STATUS_COLORS } from '@/lib/domain/boards/rules';
import type { Item, Status } from '@/lib/domain/boards/schema';

/** A wash of the colour, on which ink reads well whichever the owner chose. */
export function washOf(color: string = STATUS_COLORS[0]): CSSProperties {
  return { backgroundColor: `color-mix(in srgb, ${color} 18%, white)`, borderColor: color };
}

export function colorOf(item: Item, statuses: Status[]): string | undefined {
  return statuses.find(({ id }) => id === item.status)?.color;
}

export function Dot({ color }: { color?: string }): ReactElement {
  return <span aria-hidden className="size-2 shrink-0 rounded-full" style={{ backgroundColor: color }} />;
}

export function DueDate({ item: { dueDate, isDone }, today }: { item: Item; today: string }): ReactNode {
  const t = useTranslations('boards.item');
  if (!dueDate) return null;
  const isLate = dueDate < today && !isDone;
  return (
    <span className={cn('whitespace-nowrap tabular-nums', isLate && 'font-medium text-danger')}>
      {formatCalendarDay(dueDate).replace(` ${today.slice(0, 4)}`, '')}
      {isLate && <span className="sr-only">, {t('overdue')}</span>}
    </span>
  );
}
