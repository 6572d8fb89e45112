import { LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { cn } from './cn';

export function Skeleton({ className }: { className: string }): ReactElement {
  return <div data-slot="skeleton" className={cn('animate-pulse rounded-lg bg-ink/6', className)} />;
}

export function Spinner({ label }: { label: string }): ReactElement {
  return (
    <div role="status" className="flex items-center justify-center gap-3 py-12 text-sm text-muted">
      <LoaderCircle className="size-5 animate-spin" />
      {label}
    </div>
  );
}
