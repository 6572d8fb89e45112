import type { ComponentProps, ReactElement } from 'react';
import { cn } from './cn';

/** A checkbox drawn as a switch, in a box large enough to hit. */
export function Switch({ className, ...props }: ComponentProps<'input'>): ReactElement {
  return (
    <input
      type="checkbox"
      role="switch"
      className={cn(
        'relative h-6 w-7 shrink-0 cursor-pointer appearance-none rounded-md disabled:cursor-default disabled:opacity-45',
        'before:absolute before:inset-x-0 before:inset-y-1 before:rounded-full before:bg-edge before:transition-colors checked:before:bg-brand',
        'after:absolute after:top-1.5 after:left-0.5 after:size-3 after:rounded-full after:bg-white after:transition-transform checked:after:translate-x-3',
        className,
      )}
      {...props}
    />
  );
}
