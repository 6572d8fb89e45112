'use client';

import { ArrowLeft, ArrowRight } from 'lucide-react';
import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { cn } from '@/components/ui/cn';
import type { Messages } from '@/lib/i18n/messages';

const SWIPE_PX = 40;
const ARROW =
  'grid size-12 place-items-center rounded-full border border-paper/30 transition-colors enabled:hover:bg-paper enabled:hover:text-ink disabled:opacity-35';

function onResize(notify: () => void): () => void {
  window.addEventListener('resize', notify);
  return () => window.removeEventListener('resize', notify);
}

/** The same steps as `--visible` below, which lays the slides out before any script runs. */
function visibleCount(): number {
  return window.innerWidth >= 1024 ? 3 : window.innerWidth >= 768 ? 2 : 1;
}

type Props = { count: number; text: Messages['site']['carousel']; children: ReactNode };

/** Its children are the slides, as list items. Without JavaScript the row simply scrolls. */
export function Carousel({ count, text, children }: Props): ReactElement {
  const visible = useSyncExternalStore(onResize, visibleCount, () => 1);
  const [wanted, setWanted] = useState(0);
  const [drag, setDrag] = useState(0);
  const dragStart = useRef<number | null>(null);
  const last = Math.max(0, count - visible);
  const index = Math.min(wanted, last);
  const go = (to: number): void => setWanted(Math.max(0, Math.min(to, last)));

  function onKeyDown(event: KeyboardEvent): void {
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: last }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(to);
  }

  function startDrag(event: PointerEvent): void {
    if (event.button !== 0) return;
    dragStart.current = event.clientX;
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function endDrag({ type, clientX }: PointerEvent): void {
    // A pointer is cancelled when the finger turns out to be scrolling the page.
    const distance = type === 'pointerup' ? clientX - (dragStart.current ?? clientX) : 0;
    if (Math.abs(distance) >= SWIPE_PX) go(index - Math.sign(distance));
    dragStart.current = null;
    setDrag(0);
  }

  const shown = Math.min(visible, count);
  return (
    <div onKeyDown={onKeyDown}>
      <div
        role="group"
        aria-roledescription={text.kind}
        aria-label={text.label}
        tabIndex={0}
        onPointerDown={startDrag}
        onPointerMove={({ clientX }) => dragStart.current !== null && setDrag(clientX - dragStart.current)}
        onPointerUp={endDrag}
        onPointerCancel={endDrag}
        className="-mx-3 touch-pan-y touch-pinch-zoom overflow-hidden select-none [--visible:1] min-[768px]:[--visible:2] min-[1024px]:[--visible:3] noscript:touch-auto noscript:overflow-x-auto"
      >
        <ul
          style={
            {
              '--index': index,
              '--count': count,
              transform: `translateX(calc(var(--index) * -100% / var(--visible) + ${drag}px))`,
            } as CSSProperties
          }
          className={cn(
            'flex *:w-[calc(100%/min(var(--visible),var(--count)))] *:shrink-0 *:px-3',
            drag === 0 && 'transition-transform duration-500 ease-out',
          )}
        >
          {children}
        </ul>
      </div>
      <div className={cn('mt-8 flex items-center gap-3 noscript:hidden', last === 0 && 'hidden!')}>
        <p aria-live="polite" className="min-w-20 text-sm text-paper/75 tabular-nums">
          {`${index + 1}${shown > 1 ? `–${index + shown}` : ''} ${text.of} ${count}`}
        </p>
        <div className="mr-3 h-px flex-1 bg-paper/20">
          <div
            style={{ scale: `${(index + shown) / count} 2` }}
            className="h-full origin-left bg-brass transition-[scale] duration-500"
          />
        </div>
        <button
          type="button"
          aria-label={text.previous}
          disabled={index === 0}
          onClick={() => go(index - 1)}
          className={ARROW}
        >
          <ArrowLeft className="size-5" />
        </button>
        <button
          type="button"
          aria-label={text.next}
          disabled={index === last}
          onClick={() => go(index + 1)}
          className={ARROW}
        >
          <ArrowRight className="size-5" />
        </button>
      </div>
    </div>
  );
}
