import type { ReactElement } from 'react';
import { cn } from '@/components/ui/cn';

type Props = { first: string; second: string; onDark?: boolean; small?: boolean };

export function Wordmark({ first, second, onDark, small }: Props): ReactElement {
  return (
    <span
      className={cn(
        'flex items-center gap-2.5 font-display tracking-tight whitespace-nowrap',
        small ? 'text-lg' : 'text-[1.375rem]',
      )}
    >
      <svg viewBox="0 0 32 32" aria-hidden className={small ? 'size-6' : 'size-8'}>
        <circle cx="16" cy="16" r="16" className="fill-brand" />
        <path d="M23.5 8.5 18.4 18.4 13.6 13.600Z" className="fill-brass" />
        <path d="M8.5 23.5 13.6 13.6 18.4 18.400Z" className="fill-paper" />
      </svg>
      <span>
        <span className="font-semibold">{first}</span>{' '}
        <span className={onDark ? 'text-brass' : 'text-brand'}>{second}</span>
      </span>
    </span>
  );
}
