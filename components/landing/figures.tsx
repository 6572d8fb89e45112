import type { ReactNode } from 'react';
import type { SiteContent } from '@/lib/domain/site/schema';
import { Icon, SampleNote } from './parts';

export function Figures({ isReal, items }: SiteContent['figures']): ReactNode {
  if (items.length === 0) return null;
  return (
    <div data-reveal className="page-width pb-16 md:pb-24">
      <ul className="grid grid-cols-2 gap-x-5 gap-y-9 md:gap-x-8 lg:grid-cols-[repeat(auto-fit,minmax(13.5rem,1fr))]">
        {items.map(({ icon, value, description }, index) => (
          <li key={index} className="border-t border-ink pt-5">
            <p className="font-display text-[2.5rem] leading-none tracking-tight md:text-6xl">{value}</p>
            <p className="mt-3 flex gap-2 text-sm leading-5 text-muted md:text-base/5">
              <Icon name={icon} />
              {description}
            </p>
          </li>
        ))}
      </ul>
      <SampleNote of="figures" isReal={isReal} className="mt-7" />
    </div>
  );
}
