import { type ReactElement, type ReactNode, useId } from 'react';

/** A titled block of a record's page. `action` stands beside the title. */
export function Card({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className="min-w-0 rounded-xl border px-4 pt-2 pb-4">
      <div className="mb-1 flex min-h-9 items-center justify-between gap-3">
        <h2 id={id} className="font-semibold">
          {title}
        </h2>
        <div className="-mr-2 flex items-center">{action}</div>
      </div>
      {children}
    </section>
  );
}

/** A row of a card's `<dl>`. Nothing is shown for a missing value. */
export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  if (children === null || children === undefined || children === false || children === '') return null;
  return (
    <div className="grid grid-cols-[5rem_minmax(0,1fr)] items-baseline gap-3 py-1.5 text-[13px] sm:grid-cols-[6.5rem_minmax(0,1fr)]">
      <dt className="text-muted">{label}</dt>
      <dd className="whitespace-pre-line">{children}</dd>
    </div>
  );
}
