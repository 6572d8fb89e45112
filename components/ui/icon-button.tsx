import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { cn } from './cn';

type Props = ComponentProps<'button'> & { label: string; Icon: LucideIcon; compact?: boolean };

/** Quiet until pointed at. `compact` is for dense grids, and only where there is a mouse. */
export function IconButton({ label, Icon, compact, className, ...props }: Props): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={cn(
        'grid size-10 shrink-0 place-items-center rounded-md text-muted -outline-offset-2 enabled:hover:bg-ink/6 enabled:hover:text-ink disabled:opacity-35',
        compact ? 'md:size-6' : 'md:size-8',
        className,
      )}
      {...props}
    >
      <Icon className={cn('size-4', compact && 'md:size-3.5')} />
    </button>
  );
}
