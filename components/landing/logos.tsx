import type { ReactElement, ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import type { SiteContent } from '@/lib/domain/site/schema';
import { SampleNote } from './parts';

/** The marks and lettering of companies that have no uploaded logo. */
const DRAWN = [
  {
    mark: 'M2 15c3-4 7-4 10 0s7 4 10 0M2 8c3-4 7-4 10 0s7 4 10 0',
    lettering: 'text-xl font-semibold tracking-tight lowercase',
  },
  { mark: 'M4 20V4l16 16V4', lettering: 'text-sm font-semibold tracking-[0.2em] uppercase' },
  { mark: 'M4 20C4 9 10 4 20 4c0 10-5 16-16 16ZM4 20l9-9', lettering: 'font-display text-xl' },
  { mark: 'M12 3 22 20H2ZM12 12l5 8H7Z', lettering: 'text-lg font-extrabold tracking-tight uppercase' },
  {
    mark: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM12 1v3M12 20v3M1 12h3M20 12h3M4 4l2 2M18 18l2 2M4 20l2-2M18 6l2-2',
    lettering: 'font-display text-lg tracking-wide uppercase',
  },
  { mark: 'M5 3c4 6-4 12 0 18M12 3c4 6-4 12 0 18M19 3c4 6-4 12 0 18', lettering: 'text-lg font-medium' },
];

function DrawnLogo({ name, index }: { name: string; index: number }): ReactElement {
  const { mark, lettering } = DRAWN[index % DRAWN.length] ?? {};
  return (
    <span className={cn('flex items-center gap-2', lettering)}>
      <svg
        viewBox="0 0 24 24"
        aria-hidden
        className="size-6 shrink-0 fill-none stroke-current stroke-2"
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        <path d={mark} />
      </svg>
      {name}
    </span>
  );
}

export function Logos({ title, items }: SiteContent['logos']): ReactNode {
  if (items.length === 0) return null;
  return (
    <section data-reveal className="page-width pb-14 text-center text-muted md:pb-16">
      <h2 className="eyebrow leading-relaxed">{title}</h2>
      <ul className="mt-7 flex flex-wrap justify-center gap-y-5">
        {items.map(({ name, image }, index) => (
          <li key={index} className="flex min-h-10 w-1/2 items-center justify-center px-1 sm:w-1/3 lg:w-1/6">
            {image ? (
              <img
                src={image}
                alt={name}
                width={144}
                height={48}
                loading="lazy"
                className="h-12 w-36 object-contain mix-blend-multiply grayscale"
              />
            ) : (
              <DrawnLogo name={name} index={index} />
            )}
          </li>
        ))}
      </ul>
      <SampleNote of="logos" items={items} className="mt-5" />
    </section>
  );
}
