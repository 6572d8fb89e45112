import { ArrowRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { CourseChart } from './course-chart';

export function Hero(): ReactElement {
  const t = useTranslations('site.hero');
  return (
    <section
      id="inicio"
      className="page-width grid scroll-mt-20 items-center gap-12 pt-8 pb-16 md:pt-14 lg:grid-cols-[7fr_5fr] lg:gap-16 lg:pb-28"
    >
      <div>
        <p className="flex animate-rise items-start gap-3 text-sm leading-6">
          <span className="rounded-full bg-ink px-2.5 text-[11px] leading-6 font-semibold tracking-widest text-brass">
            {t('new')}
          </span>
          <span>
            <span className="font-medium">{t('claim')}</span>{' '}
            <span className="text-xs whitespace-nowrap text-muted">({t('sample')})</span>
          </span>
        </p>
        <h1 className="mt-6 font-display text-[2.625rem] leading-[1.05] tracking-tight sm:text-6xl xl:text-7xl">
          {t.rich('title', { em: (words) => <em className="block text-brand not-italic">{words}</em> })}
        </h1>
        <p className="mt-6 max-w-[54ch] animate-rise text-lg leading-[1.6] text-muted [animation-delay:80ms]">
          {t('text')}
        </p>
        <div className="mt-9 flex animate-rise flex-col gap-3 [animation-delay:160ms] sm:flex-row">
          <ButtonLink href="#paquetes" className="tracking-wide">
            {t('buy')}
            <ArrowRight />
          </ButtonLink>
          <ButtonLink href="#servicios" variant="outline">
            {t('services')}
          </ButtonLink>
        </div>
        <p className="mt-6 flex animate-rise items-baseline gap-2.5 text-sm text-muted [animation-delay:240ms]">
          <span className="size-2 shrink-0 animate-pulse rounded-full bg-brand" />
          {t('limited')}
        </p>
      </div>
      <CourseChart />
    </section>
  );
}
