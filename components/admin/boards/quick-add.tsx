import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { BOARD_LIMITS } from '@/lib/domain/boards/rules';
import type { ItemInput } from '@/lib/domain/boards/schema';
import { useItemActions } from './use-item-actions';

/** A button that turns into a box, which stays open for one item after another. */
export function QuickAdd({ place, given }: { place: string; given: Partial<ItemInput> }): ReactElement {
  const t = useTranslations('boards.item');
  const { add } = useItemActions();
  const [typed, setTyped] = useState<string>();
  const [wasEscaped, setEscaped] = useState(false);

  async function submit(then: '' | undefined): Promise<void> {
    const name = typed?.trim();
    setTyped(then);
    if (name && !(await add({ ...given, name }))) setTyped((since) => (since ? `${name} ${since}` : name));
  }
  function start(): void {
    setEscaped(false);
    setTyped('');
  }
  function escape(): void {
    setEscaped(true);
    setTyped(undefined);
  }
  if (typed === undefined) {
    return (
      <button
        type="button"
        autoFocus={wasEscaped}
        aria-label={t('addTo', { place })}
        onClick={start}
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
        if (key === 'Escape') escape();
      }}
      className="h-9 w-full rounded-md bg-white px-2 text-(length:--control-text) -outline-offset-2 placeholder:text-muted"
    />
  );
}
