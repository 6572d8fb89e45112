import { useDroppable } from '@dnd-kit/core';
import { useTranslations } from 'next-intl';
import { memo, type ReactElement, useRef, useState } from 'react';
import { cn } from '@/components/ui/cn';
import { useToday } from '@/lib/client/business-zone';
import { formatCount } from '@/lib/common/format';
import { joined } from '@/lib/common/lists';
import { PRIORITY_COLORS } from '@/lib/domain/boards/rules';
import type { Item, Status } from '@/lib/domain/boards/schema';
import { gapAt, nearestSlot, type Slot, slotAtGap, slotOf } from '../moving/lanes';
import { DropLine, GRIP, MoveArea, useGrip } from '../moving/move-area';
import { type Moving, useMover } from '../moving/use-mover';
import { Dot, DueDate, washOf } from './item-parts';
import { QuickAdd } from './quick-add';
import { useBoard } from './use-board';
import { isUnsaved, useItemActions } from './use-item-actions';
import { useRowsInView, VIEW_HEIGHT } from './use-rows';

/** A card and the space under it. */
const PITCH = 92;
/** Half the space between two columns. */
const GAP = 6;
const CARD =
  'flex h-21 w-full flex-col justify-between rounded-lg border bg-white px-3 py-2 text-left text-[13px] shadow-xs';

function CardFace({ item }: { item: Item }): ReactElement {
  const t = useTranslations('boards.priorities');
  const today = useToday();
  const { name, priority, assignee, leadName } = item;
  return (
    <>
      <span className="line-clamp-2 font-medium">{name}</span>{' '}
      <span className="flex w-full items-center gap-2 text-xs text-muted">
        {priority && (
          <span
            style={washOf(PRIORITY_COLORS[priority])}
            className="shrink-0 rounded px-1.5 py-0.5 font-medium text-ink"
          >
            {t(priority)}
          </span>
        )}{' '}
        <DueDate item={item} today={today} /> <span className="ml-auto truncate">{joined(assignee, leadName)}</span>
      </span>
    </>
  );
}

const Card = memo(function Card({ item }: { item: Item }): ReactElement {
  const { openItem } = useBoard();
  return (
    <button
      type="button"
      {...useGrip(item.id, item)}
      onClick={() => openItem(item)}
      className={cn(CARD, GRIP, '-outline-offset-1 hover:border-ink/30')}
    >
      <CardFace item={item} />
    </button>
  );
});

type ColumnProps = { status: Status; lane: number; items: Item[]; moving?: Moving<Item, Slot> };

function Column({ status, lane, items, moving }: ColumnProps): ReactElement {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const { setNodeRef } = useDroppable({ id: String(lane) });
  const kept = [items.findIndex(({ id }) => id === moving?.subject.id)];
  const shown = useRowsInView({ scroller, count: items.length, height: PITCH, kept });
  const isTarget = moving?.target.lane === lane;
  return (
    <section
      aria-label={status.label}
      data-zone={lane}
      className={cn(
        'flex min-h-72 max-w-sm min-w-64 flex-1 flex-col rounded-xl',
        VIEW_HEIGHT,
        isTarget ? 'bg-brand-tint/60' : 'bg-(--panel)',
      )}
    >
      <h3 className="flex h-10 shrink-0 items-center gap-2 px-3 text-[13px] font-semibold">
        <Dot color={status.color} />
        <span className="truncate">{status.label}</span>
        <span className="font-normal text-muted tabular-nums">{formatCount(items.length)}</span>
      </h3>
      <div
        ref={setScroller}
        className="min-h-0 [scrollbar-width:thin] overflow-y-auto px-2 pt-1 [overflow-anchor:none]"
      >
        <div ref={setNodeRef} data-cards className="relative" style={{ height: items.length * PITCH }}>
          {shown.map((index) => {
            const item = items[index] as Item;
            return (
              <div
                key={item.id}
                inert={isUnsaved(item)}
                style={{ top: index * PITCH }}
                className={cn('absolute inset-x-0', item.id === moving?.subject.id && 'opacity-40')}
              >
                <Card item={item} />
              </div>
            );
          })}
          {isTarget && <DropLine top={gapAt(moving.target, moving.origin) * PITCH - 3} />}
        </div>
      </div>
      <div className="shrink-0 px-2 pb-2">
        <QuickAdd place={status.label} given={{ status: status.id }} />
      </div>
    </section>
  );
}

export function KanbanView(): ReactElement {
  const t = useTranslations('admin.move');
  const { statuses, items } = useBoard();
  const { change } = useItemActions();
  const area = useRef<HTMLDivElement>(null);
  // A board whose statuses are all final leaves its items without one.
  const lanes = statuses.map(({ id }, lane) => items.filter(({ status }) => status === id || (!status && lane === 0)));
  const originOf = (item: Item): Slot => slotOf(lanes, ({ id }) => id === item.id);

  const mover = useMover<Item, Slot>({
    origin: originOf,
    atPointer(_, point, origin) {
      // Above or below a column is still that column.
      const column = [...(area.current?.children ?? [])].find((child): child is HTMLElement => {
        const { left, right } = child.getBoundingClientRect();
        return point.x >= left - GAP && point.x <= right + GAP;
      });
      const top = column?.querySelector('[data-cards]')?.getBoundingClientRect().top ?? 0;
      return column && slotAtGap(lanes, Number(column.dataset.zone), Math.round((point.y - top) / PITCH), origin);
    },
    byArrow: (item, { lane, index }, { x, y }) =>
      nearestSlot(lanes, { lane: lane + x, index: index + y }, originOf(item)),
    describe: (_, { lane, index }) => t('place', { place: statuses[lane]?.label ?? '', number: index + 1 }),
    drop(item, target) {
      const origin = originOf(item);
      const beforeId = lanes[target.lane]?.[gapAt(target, origin)]?.id ?? null;
      void change(item, { beforeId, ...(target.lane !== origin.lane && { status: statuses[target.lane]?.id }) });
    },
  });
  return (
    <MoveArea
      mover={mover}
      help={t('help')}
      overlay={(item) => (
        <div className={CARD}>
          <CardFace item={item} />
        </div>
      )}
    >
      <div ref={area} className="relative -mx-4 flex gap-3 overflow-x-auto px-4 pb-2 md:mx-0 md:px-0">
        {statuses.map((status, lane) => (
          <Column key={status.id} status={status} lane={lane} items={lanes[lane] ?? []} moving={mover.moving} />
        ))}
      </div>
    </MoveArea>
  );
}
