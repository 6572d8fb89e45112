import type { ReactElement, ReactNode } from 'react';

/** A row of a `<dl>`. */
export function Detail({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div className="grid gap-x-4 gap-y-0.5 border-t py-3 sm:grid-cols-[9.5rem_minmax(0,1fr)] sm:items-baseline">
      <dt className="text-sm text-muted">{label}</dt>
      <dd className="wrap-anywhere whitespace-pre-line">{children}</dd>
    </div>
  );
}
