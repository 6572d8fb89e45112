import { ArrowRight, ShieldCheck } from 'lucide-react';
import { useMessages, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { cn } from '@/components/ui/cn';
import { CheckList } from './check-list';

function Programme({ packageKey, dark }: { packageKey: 'inicio' | 'escala'; dark?: boolean }): ReactElement {
  const t = useTranslations('site.programmes');
  const { badge, title, subtitle, description, benefits } = useMessages().site.programmes[packageKey];
  const quiet = dark ? 'text-paper/75' : 'text-muted';
  const rule = dark && 'border-paper/15';
  return (
    <article
      className={cn(
        'row-span-4 grid grid-rows-subgrid gap-0 rounded-3xl p-6 sm:p-10',
        dark ? 'bg-ink text-paper on-dark' : 'border bg-paper',
      )}
    >
      <header>
        <div className="flex items-center justify-between gap-4">
          <h3 className="font-display text-4xl tracking-tight md:text-5xl">{title}</h3>
          <span
            className={cn(
              'rounded-full px-3 py-1.5 eyebrow',
              dark ? 'bg-brass/15 text-brass' : 'bg-brand-tint text-brand',
            )}
          >
            {badge}
          </span>
        </div>
        <p className={cn('mt-3 text-lg font-medium', dark ? 'text-brass' : 'text-brand')}>{subtitle}</p>
      </header>
      <p className={cn('mt-3 leading-[1.6]', quiet)}>{description}</p>
      <CheckList items={benefits} onDark={dark} className={cn('mt-7 border-t py-7', rule)} />
      <div className={cn('flex flex-wrap items-center justify-between gap-x-6 gap-y-5 border-t pt-7', rule)}>
        <p>
          <span className={cn('block eyebrow', quiet)}>{t('investment')}</span>
          <span className="mt-1 block card-title">{t('custom')}</span>
        </p>
        <ButtonLink
          href={`/checkout?package=${packageKey}`}
          variant={dark ? 'brass' : 'default'}
          className="max-sm:w-full"
        >
          {t('choose', { name: title })}
          <ArrowRight />
        </ButtonLink>
        <p className={cn('flex w-full items-center gap-2 text-sm', quiet)}>
          <ShieldCheck className="size-4 shrink-0" />
          {t('guarantee')}
        </p>
      </div>
    </article>
  );
}

export function Programmes(): ReactElement {
  const t = useTranslations('site.programmes');
  return (
    <div id="paquetes" className="border-y bg-white">
      <section id="servicios" className="page-width py-16 md:py-28">
        <div className="grid items-end gap-x-8 gap-y-5 md:grid-cols-2">
          <div>
            <p className="eyebrow text-brand">{t('eyebrow')}</p>
            <h2 className="mt-4 section-title">{t('title')}</h2>
          </div>
          <p className="text-lg leading-[1.6] text-muted md:px-10">{t('text')}</p>
        </div>
        <div className="mt-10 grid gap-6 md:mt-14 md:grid-cols-2 md:gap-8">
          <Programme packageKey="inicio" />
          <Programme packageKey="escala" dark />
        </div>
        <p className="mt-10 text-center leading-[1.6] text-muted">
          {t('unsure')}{' '}
          <a href="/reservas" className="font-medium text-brand link">
            {t('book')}
          </a>
        </p>
      </section>
    </div>
  );
}
