import type { ReactElement } from 'react';
import { contactHref, type LEGAL_PATHS } from '@/lib/common/addresses';
import { getSiteIdentity } from '@/lib/domain/site/queries';
import { messages } from '@/lib/i18n/messages';
import { t } from '@/lib/i18n/translate';

export async function LegalPage({ page }: { page: keyof typeof LEGAL_PATHS }): Promise<ReactElement> {
  const { name, contactEmail } = await getSiteIdentity();
  const { title, sections } = messages.legal[page];
  return (
    <div className="page-width py-12 md:py-20">
      <article className="mx-auto max-w-[65ch] text-lg leading-[1.6]">
        <h1 className="section-title">{title}</h1>
        {sections.map(({ heading, text }) => (
          <section key={heading} className="mt-10">
            <h2 className="font-display text-2xl">{heading}</h2>
            <p className="mt-2 text-muted">{text.replace('{name}', () => name)}</p>
          </section>
        ))}
        <p className="mt-10 border-t pt-6 text-muted">
          {t.rich('legal.contact', {
            link: (words) => (
              <a href={contactHref(contactEmail)} className="text-brand link">
                {words}
              </a>
            ),
          })}
        </p>
      </article>
    </div>
  );
}
