import { useMessages, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Detail } from '@/components/ui/details';
import { LeadForm } from './lead-form';
import { LEGAL_TAGS } from './legal-links';

export function Contact({ email }: { email: string | null }): ReactElement {
  const t = useTranslations('site');
  const { site, common } = useMessages();
  return (
    <section
      id="contacto"
      className="page-width grid items-start gap-10 py-16 md:py-28 lg:grid-cols-[5fr_6fr] lg:gap-24"
    >
      <div>
        <p className="eyebrow text-brand">{t('contact.eyebrow')}</p>
        <h2 className="mt-4 section-title">{t('contact.title')}</h2>
        <p className="mt-5 text-lg leading-[1.6] text-muted">{t('contact.text')}</p>
        <dl className="mt-8 border-b">
          <Detail label={t('contact.reply.label')}>{t('contact.reply.value')}</Detail>
          <Detail label={t('contact.sessions.label')}>{t('contact.sessions.value')}</Detail>
          {email && (
            <Detail label={t('contact.email')}>
              <a href={`mailto:${email}`} className="text-brand link">
                {email}
              </a>
            </Detail>
          )}
        </dl>
      </div>
      <LeadForm
        text={{ ...site.form, ...common.fields, error: common.error }}
        consent={t.rich('consent', LEGAL_TAGS)}
      />
    </section>
  );
}
