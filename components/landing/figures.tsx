import type { CSSProperties, ReactNode } from 'react';
import type { SiteContent } from '@/lib/domain/site/schema';
import { Icon, SampleNote } from './parts';

export function Figures({ items }: SiteContent['figures']): ReactNode {
  if (items.length === 0) return null;
  // The longest figure sets the size of them all, so that none breaks in two. Rows are filled evenly.
  const layout = {
    '--letters': Math.max(...items.map(({ value }) => value.length)),
    '--columns': items.length > 5 ? Math.ceil(items.length / 2) : items.length,
  };
  return (
    <div data-reveal className="page-width pb-16 md:pb-24">
      <ul
        style={layout as CSSProperties}
        className="grid grid-cols-2 gap-x-5 gap-y-9 md:gap-x-8 lg:grid-cols-[repeat(var(--columns),minmax(0,1fr))]"
      >
        {items.map(({ icon, value, description }, index) => (
          <li key={index} className="@container border-t border-ink pt-5">
            <p className="font-display text-[length:min(3.75rem,150cqw/var(--letters),26cqw)] leading-none tracking-tight whitespace-nowrap">
              {value}
            </p>
            <p className="mt-3 flex gap-2 text-sm leading-5 text-muted md:text-base/5">
              <Icon name={icon} />
              {description}
            </p>
          </li>
        ))}
      </ul>
      <SampleNote of="figures" items={items} className="mt-7" />
    </div>
  );
}
