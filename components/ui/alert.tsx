import { CircleAlert } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { cn } from './cn';

export function Alert({ className, children, ...props }: ComponentProps<'div'>): ReactElement {
  return (
    <div
      role="alert"
      data-slot="alert"
      className={cn('flex gap-3 rounded-lg bg-warning-tint px-4 py-3 text-sm text-warning', className)}
      {...props}
    >
      <CircleAlert className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0 wrap-anywhere">{children}</div>
    </div>
  );
}
