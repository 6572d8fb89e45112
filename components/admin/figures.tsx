import type { ReactElement, ReactNode } from 'react';

export type Figure = { label: string; value: ReactNode; note?: ReactNode };

/** Four figures in a ruled strip. */
export function Figures({ items }: { items: Figure[] }): ReactElement {
  return (
    <dl className="mb-4 grid grid-cols-2 gap-px overflow-hidden rounded-xl border bg-line lg:grid-cols-4">
      {items.map(({ label, value, note }) => (
        <div key={label} className="bg-white px-3 py-3 sm:px-4">
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="mt-0.5 font-semibold tracking-tight tabular-nums sm:text-lg">{value}</dd>
          {note && <dd className="text-xs text-muted">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
