import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { AppointmentBadge } from '@/components/booking/status-badge';
import { Detail } from '@/components/ui/details';
import { Dialog } from '@/components/ui/dialog';
import { LoadFailure } from '@/components/ui/empty-state';
import { explain, type Reply } from '@/lib/client/api';
import { useBusinessZone } from '@/lib/client/business-zone';
import { useApi } from '@/lib/client/queries';
import { formatMoment, formatMoney, formatShortDate } from '@/lib/common/format';
import { RowsSkeleton } from '../paged-list';
import { PaymentBadges } from '../payments/payment-badges';
import { LeadBadge, Phone, ServiceName } from './lead-parts';

type LeadRecord = Reply<'GET /api/leads/{id}'>['data'];

function Section({ title, empty, children }: { title: string; empty: string; children: ReactElement[] }): ReactElement {
  return (
    <section aria-label={title} className="mt-6">
      <h3 className="mb-2 font-semibold">{title}</h3>
      {children.length > 0 ? <ul className="space-y-2">{children}</ul> : <p className="text-muted">{empty}</p>}
    </section>
  );
}

type EntryProps = { title: ReactNode; aside?: ReactNode; subtitle: ReactNode; text?: string | null };

function Entry({ title, aside, subtitle, text }: EntryProps): ReactElement {
  return (
    <li className="rounded-lg border p-3 wrap-anywhere">
      <div className="flex items-center justify-between gap-3 font-medium">
        {title}
        {aside}
      </div>
      <p className="mt-0.5 text-[13px] text-muted">{subtitle}</p>
      {text && <p className="mt-2 leading-relaxed whitespace-pre-line">{text}</p>}
    </li>
  );
}

function History({ lead }: { lead: LeadRecord }): ReactElement {
  const t = useTranslations('admin.leads.details');
  const common = useTranslations('common');
  const zone = useBusinessZone();
  /** What was typed that time, where it is not what the lead holds. */
  const differences = (...typed: (string | null)[]): string =>
    typed
      .map((value) => (value && ![lead.name, lead.phone, lead.company].includes(value) ? ` · ${value}` : ''))
      .join('');
  return (
    <>
      <Section title={t('enquiries')} empty={t('noEnquiries')}>
        {lead.enquiries.map(({ id, service, createdAt, name, phone, company, message }) => (
          <Entry
            key={id}
            title={<ServiceName service={service} />}
            subtitle={formatMoment(createdAt, zone) + differences(name, phone, company)}
            text={message}
          />
        ))}
      </Section>
      <Section title={t('appointments')} empty={t('noAppointments')}>
        {lead.appointments.map(({ id, startsAt, status, packageType, clientName, clientPhone, notes }) => (
          <Entry
            key={id}
            title={formatMoment(startsAt, zone)}
            aside={<AppointmentBadge status={status} />}
            subtitle={(packageType ?? common('generalConsultation')) + differences(clientName, clientPhone)}
            text={notes}
          />
        ))}
      </Section>
      <Section title={t('payments')} empty={t('noPayments')}>
        {lead.payments.map((payment) => (
          <Entry
            key={payment.id}
            title={formatMoney(payment.amountCents)}
            aside={<PaymentBadges {...payment} />}
            subtitle={[
              payment.packageName,
              formatShortDate(payment.paidAt, zone),
              payment.refundedCents && t('refunded', { amount: formatMoney(payment.refundedCents) }),
            ]
              .filter(Boolean)
              .join(' · ')}
          />
        ))}
      </Section>
    </>
  );
}

export function LeadDetails({ id, onClose }: { id: number; onClose: () => void }): ReactElement {
  const t = useTranslations('admin');
  const zone = useBusinessZone();
  const query = useApi('GET /api/leads/{id}', { params: { id } });
  const lead = query.data?.data;
  const since = lead && t('leads.details.since', { date: formatShortDate(lead.createdAt, zone) });
  return (
    <Dialog shape="right" title={lead?.name ?? t('leads.details.title')} description={since} onClose={onClose}>
      {query.isError && <LoadFailure title={explain(query.error, t('leads.details.failed'))} retry={query.refetch} />}
      {query.isPending && <RowsSkeleton count={6} />}
      {lead && (
        <div className="text-sm">
          <dl className="border-b">
            <Detail label={t('list.status')}>
              <LeadBadge {...lead} />
            </Detail>
            {lead.email && (
              <Detail label={t('leads.email')}>
                <a href={`mailto:${encodeURIComponent(lead.email).replace('%40', '@')}`} className="link">
                  {lead.email}
                </a>
              </Detail>
            )}
            {lead.phone && (
              <Detail label={t('leads.phone')}>
                <Phone typed={lead.phone} international={lead.phoneE164} />
              </Detail>
            )}
            {lead.company && <Detail label={t('leads.company')}>{lead.company}</Detail>}
            <Detail label={t('leads.details.marketing')}>
              {lead.marketingConsentAt
                ? t('leads.details.marketingYes', { date: formatShortDate(lead.marketingConsentAt, zone) })
                : t('leads.details.marketingNo')}
            </Detail>
          </dl>
          <History lead={lead} />
        </div>
      )}
    </Dialog>
  );
}
