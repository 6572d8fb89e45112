import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type CSSProperties, type ReactElement, type ReactNode, useState } from 'react';
import { cn } from '@/components/ui/cn';
import { formatCalendarDay } from '@/lib/common/format';
import { BOARD_LIMITS, STATUS_COLORS } from '@/lib/domain/boards/rules';
import type { Item, ItemInput, Status } from '@/lib/domain/boards/schema';
import { useItemActions } from './use-board';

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

/** A button that turns into a box, which stays open for one item after another. */
export function QuickAdd({ place, given }: { place: string; given: Partial<ItemInput> }): ReactElement {
  const t = useTranslations('boards.item');
  const { add } = useItemActions();
  const [typed, setTyped] = useState<string>();

  async function submit(then: '' | undefined): Promise<void> {
    const name = typed?.trim();
    setTyped(then);
    if (name && !(await add({ ...given, name }))) setTyped((since) => (since ? `${name} ${since}` : name));
  }
  if (typed === undefined) {
    return (
      <button
        type="button"
        aria-label={t('addTo', { place })}
        onClick={() => setTyped('')}
        className="flex h-9 w-full items-center gap-2 rounded-md px-2 text-[13px] text-muted -outline-offset-2 hover:bg-ink/5 hover:text-ink"
      >
        <Plus className="size-4" />
        {t('addHere')}
      </button>
    );
  }
  return (
    <input
      autoFocus
      aria-label={t('addTo', { place })}
      placeholder={t('typeName')}
      enterKeyHint="done"
      maxLength={BOARD_LIMITS.itemName}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={() => submit(undefined)}
      onKeyDown={({ key, nativeEvent }) => {
        if (key === 'Enter' && !nativeEvent.isComposing) void submit('');
        if (key === 'Escape') setTyped(undefined);
      }}
      className="h-9 w-full rounded-md bg-white px-2 text-(length:--control-text) -outline-offset-2 placeholder:text-muted"
    />
  );
}
