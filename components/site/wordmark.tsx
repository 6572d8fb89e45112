import type { ReactElement } from 'react';
import { cn } from '@/components/ui/cn';
import { NEEDLE } from '@/lib/common/brand';

type Props = { first: string; second: string; onDark?: boolean; small?: boolean };

export function Wordmark({ first, second, onDark, small }: Props): ReactElement {
  const isLong = first.length + second.length > 20;
  return (
    <span
      className={cn(
        'flex items-center gap-2.5 font-display leading-tight tracking-tight',
        small ? (isLong ? 'text-sm' : 'text-lg') : isLong ? 'text-base sm:text-xl' : 'text-[1.375rem]',
      )}
    >
      <svg viewBox="0 0 32 32" aria-hidden className={cn('shrink-0', small ? 'size-6' : 'size-8')}>
        <circle cx="16" cy="16" r="16" className="fill-brand" />
        <path d={NEEDLE.north} className="fill-brass" />
        <path d={NEEDLE.south} className="fill-paper" />
      </svg>
      <span className="line-clamp-2">
        {first} <span className={onDark ? 'text-brass' : 'text-brand'}>{second}</span>
      </span>
    </span>
  );
}
