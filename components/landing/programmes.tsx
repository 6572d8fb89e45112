import { ArrowRight, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { CheckList } from '@/components/site/check-list';
import { ButtonLink } from '@/components/ui/button';
import { cn } from '@/components/ui/cn';
import type { SiteContent } from '@/lib/domain/site/schema';
import { Heading } from './parts';

type Content = SiteContent['programmes'];

function Programme({ content, packageKey }: { content: Content; packageKey: 'inicio' | 'escala' }): ReactElement {
  const { badge, title, subtitle, description, benefits, button } = content[packageKey];
  const dark = packageKey === 'escala';
  const quiet = dark ? 'text-paper/75' : 'text-muted';
  const rule = dark && 'border-paper/15';
  return (
    <article
      data-reveal
      className={cn(
        'row-span-4 grid grid-cols-1 grid-rows-subgrid gap-0 rounded-3xl p-6 sm:p-10',
        dark ? 'bg-ink text-paper on-dark' : 'border bg-paper',
      )}
    >
      <header>
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
          <h3 className="max-w-full font-display text-4xl tracking-tight md:text-5xl">{title}</h3>
          {badge && (
            <span
              className={cn(
                'pulsing max-w-full rounded-full px-3 py-1.5 eyebrow',
                dark ? 'bg-brass/15 text-brass' : 'bg-brand-tint text-brand',
              )}
            >
              {badge}
            </span>
          )}
        </div>
        <p className={cn('mt-3 text-lg font-medium', dark ? 'text-brass' : 'text-brand')}>{subtitle}</p>
      </header>
      <p className={cn('mt-3 leading-[1.6] whitespace-pre-line', quiet)}>{description}</p>
      <CheckList items={benefits} onDark={dark} className={cn('mt-7 border-t py-7', rule)} />
      <div className={cn('flex flex-wrap items-center justify-between gap-x-6 gap-y-5 border-t pt-7', rule)}>
        <p className="max-w-full">
          <span className={cn('block eyebrow', quiet)}>{content.investment}</span>
          <span className="mt-1 block card-title">{content.custom}</span>
        </p>
        <ButtonLink
          href={`/checkout?package=${packageKey}`}
          variant={dark ? 'brass' : 'default'}
          className="max-sm:w-full"
        >
          {button}
          <ArrowRight />
        </ButtonLink>
        {content.guarantee && (
          <p className={cn('flex w-full items-center gap-2 text-sm', quiet)}>
            <ShieldCheck className="size-4 shrink-0" />
            {content.guarantee}
          </p>
        )}
      </div>
    </article>
  );
}

export function Programmes(content: Content): ReactElement {
  return (
    <div id="paquetes" className="border-y bg-white">
      <section id="servicios" className="page-width py-16 md:py-28">
        <div data-reveal className="grid grid-cols-1 items-end gap-x-8 gap-y-5 md:grid-cols-2">
          <Heading {...content} />
          <p className="text-lg leading-[1.6] text-pretty whitespace-pre-line text-muted md:px-10">{content.text}</p>
        </div>
        <div className="mt-10 grid grid-cols-1 gap-6 md:mt-14 md:grid-cols-2 md:gap-8">
          <Programme content={content} packageKey="inicio" />
          <Programme content={content} packageKey="escala" />
        </div>
        <p className="mt-10 text-center leading-[1.6] text-muted">
          {content.unsure}{' '}
          {content.book && (
            <a href="/reservas" className="font-medium text-brand link">
              {content.book}
            </a>
          )}
        </p>
      </section>
    </div>
  );
}
