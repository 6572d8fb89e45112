import { useMessages, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { LEGAL_TAGS } from '@/components/site/legal-links';
import { socialLinks } from '@/components/site/social-links';
import { Detail } from '@/components/ui/details';
import { contactHref } from '@/lib/common/addresses';
import { dialUrl, whatsAppUrl } from '@/lib/common/phone';
import type { PublishedSite } from '@/lib/domain/site/queries';
import { LeadForm } from './lead-form';
import { Heading } from './parts';

const LINK = 'text-brand link';

function ContactDetails({ site: { content, contactEmail } }: { site: PublishedSite }): ReactElement {
  const labels = useMessages().site.contact;
  const { reply, sessions, phone, whatsapp, location } = content.contact;
  const rows = [
    { label: labels.reply, value: reply },
    { label: labels.sessions, value: sessions },
    { label: labels.email, value: contactEmail, href: contactHref(contactEmail) },
    { label: labels.phone, value: phone, href: dialUrl(phone) },
    { label: labels.whatsapp, value: whatsapp, href: whatsAppUrl(whatsapp) },
    { label: labels.location, value: location },
  ];
  const profiles = socialLinks(content.social);
  return (
    <dl className="mt-8 border-b empty:hidden">
      {rows.map(
        ({ label, value, href }) =>
          value && (
            <Detail key={label} label={label}>
              {href ? (
                <a href={href} className={LINK}>
                  {value}
                </a>
              ) : (
                value
              )}
            </Detail>
          ),
      )}
      {profiles.length > 0 && (
        <Detail label={labels.social}>
          <span className="flex flex-wrap gap-x-5 gap-y-1">
            {profiles.map(({ href, label }) => (
              <a key={label} href={href} rel="me" className={`${LINK} min-w-6`}>
                {label}
              </a>
            ))}
          </span>
        </Detail>
      )}
    </dl>
  );
}

export function Contact({ site }: { site: PublishedSite }): ReactElement {
  const t = useTranslations('site');
  const {
    site: { form },
    common,
  } = useMessages();
  const { contact } = site.content;
  return (
    <section
      id="contacto"
      data-reveal
      className="page-width grid grid-cols-1 items-start gap-10 py-16 md:py-28 lg:grid-cols-[5fr_6fr] lg:gap-24"
    >
      <div className="min-w-0">
        <Heading {...contact} />
        <p className="mt-5 text-lg leading-[1.6] text-pretty whitespace-pre-line text-muted">{contact.text}</p>
        <ContactDetails site={site} />
      </div>
      <LeadForm
        text={{ ...form, ...site.content.form, ...common.fields, error: common.error }}
        consent={t.rich('consent', LEGAL_TAGS)}
      />
    </section>
  );
}
