import { CalendarPlus, MoveHorizontal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { cn } from '@/components/ui/cn';
import { type DayRange, daysBetween } from '@/lib/common/days';
import { formatDays } from '@/lib/common/format';
import { type BarPart, type Dates, spanOf } from '@/lib/domain/boards/rules';
import type { Item } from '@/lib/domain/boards/schema';
import { GRIP, useGrip } from '../moving/move-area';
import { colorOf, Dot, washOf } from './item-parts';
import { useBoard } from './use-board';

export const DAY_WIDTH = 32;
export const NAMES = 'sticky left-0 z-5 w-(--names) shrink-0 border-r bg-white';
const NOTE =
  'sticky left-[calc(var(--names)+0.5rem)] flex items-center gap-1.5 self-center rounded-md bg-white px-2 py-1.5 text-xs whitespace-nowrap text-muted hover:text-ink [&_svg]:size-3.5';

export type Grabbed = { item: Item; part: BarPart };

function Edge({ item, part, color }: { item: Item; part: 'start' | 'end'; color?: string }): ReactElement {
  const t = useTranslations('boards.move');
  return (
    <button
      type="button"
      aria-label={t(part, { name: item.name })}
      {...useGrip(`${item.id}-${part}`, { item, part })}
      className={cn(
        GRIP,
        'flex w-6 shrink-0 cursor-ew-resize! items-center rounded -outline-offset-2',
        part === 'start' && 'justify-end',
      )}
    >
      <span
        style={{ backgroundColor: color }}
        className={cn('h-7 w-1 bg-edge', part === 'start' ? 'rounded-l' : 'rounded-r')}
      />
    </button>
  );
}

function Bar({
  item,
  span,
  range,
  isMoving,
}: {
  item: Item;
  span: DayRange;
  range: DayRange;
  isMoving: boolean;
}): ReactElement {
  const { statuses, openItem } = useBoard();
  const color = colorOf(item, statuses);
  const from = Math.max(0, daysBetween(range.startDate, span.startDate));
  const to = Math.min(daysBetween(range.startDate, span.endDate), daysBetween(range.startDate, range.endDate));
  const days = formatDays(span);
  return (
    <div className="absolute inset-y-0 flex" style={{ left: from * DAY_WIDTH - 20 }}>
      <Edge item={item} part="start" color={span.startDate < range.startDate ? 'transparent' : color} />
      <button
        type="button"
        aria-label={`${item.name}, ${days}`}
        title={days}
        data-drop-mark={isMoving || undefined}
        {...useGrip(`${item.id}-whole`, { item, part: 'whole' })}
        onClick={() => openItem(item)}
        style={{ ...washOf(color), width: Math.max(1, to - from + 1) * DAY_WIDTH - 8 }}
        className={cn(
          GRIP,
          'flex h-7 shrink-0 items-center self-center overflow-clip text-xs font-medium -outline-offset-2',
          isMoving && 'shadow-md',
        )}
      >
        {to - from > 1 && <span className="sticky left-(--names) truncate px-1.5">{item.name}</span>}
      </button>
      <Edge item={item} part="end" color={span.endDate > range.endDate ? 'transparent' : color} />
      {isMoving && (
        <span className="-ml-3 self-center rounded bg-ink px-1.5 py-0.5 text-xs whitespace-nowrap text-white">
          {days}
        </span>
      )}
    </div>
  );
}

type Props = { item: Item; range: DayRange; preview?: Dates; onShow: (day: string) => void };

/** `preview` holds its dates while it is being dragged. */
export function TimelineRow({ item, range, preview, onShow }: Props): ReactElement {
  const t = useTranslations('boards.timeline');
  const { statuses, openItem } = useBoard();
  const span = spanOf(preview ?? item);
  const isInView = span && (preview || (span.endDate >= range.startDate && span.startDate <= range.endDate));
  return (
    <>
      <button
        type="button"
        title={item.name}
        onClick={() => openItem(item)}
        className={cn(NAMES, 'flex items-center gap-2 px-2 text-left text-[13px] -outline-offset-2 md:px-3')}
      >
        <Dot color={colorOf(item, statuses)} />
        <span className={cn('truncate', item.isDone ? 'text-muted' : 'font-medium')}>{item.name}</span>
      </button>
      <div className="relative flex flex-1 overflow-x-clip">
        {isInView ? (
          <Bar item={item} span={span} range={range} isMoving={Boolean(preview)} />
        ) : (
          <button type="button" onClick={() => (span ? onShow(span.startDate) : openItem(item))} className={NOTE}>
            {span ? <MoveHorizontal /> : <CalendarPlus />}
            {span ? t('goTo', { days: formatDays(span) }) : t('setDates')}
          </button>
        )}
      </div>
    </>
  );
}
