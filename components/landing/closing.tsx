import { ArrowRight, Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { ButtonLink } from '@/components/ui/button';
import type { SiteContent } from '@/lib/domain/site/schema';

export function Closing({ title, text, button, reassurances }: SiteContent['closing']): ReactElement {
  return (
    <section className="border-b bg-white">
      <div data-reveal className="page-width py-16 text-center md:py-28">
        <h2 className="mx-auto max-w-3xl font-display text-4xl leading-[1.08] tracking-tight md:text-6xl">{title}</h2>
        <p className="mx-auto mt-6 max-w-xl text-lg leading-[1.6] text-balance whitespace-pre-line text-muted">
          {text}
        </p>
        <ButtonLink href="#contacto" className="mt-9 tracking-wide max-sm:w-full">
          {button}
          <ArrowRight />
        </ButtonLink>
        <ul className="mx-auto mt-9 flex w-fit flex-wrap justify-center gap-x-8 gap-y-3 text-left text-[15px] text-muted max-sm:flex-col">
          {reassurances.map((item, index) => (
            <li key={index} className="flex items-center gap-2">
              <Check className="size-4 shrink-0 text-brand" strokeWidth={2.5} />
              {item}
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
