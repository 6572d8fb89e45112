import type { Context } from '@/lib/common/context';
import { toInternational } from '@/lib/common/phone';
import { normalizeEmail } from '@/lib/common/text';
import { record } from '@/lib/events/record';
import { t } from '@/lib/i18n/translate';
import { db, type Tx } from '@/lib/platform/runtime';
import type { EnquiryInput } from './schema';

type Person = {
  source: 'enquiry' | 'booking' | 'checkout' | 'meeting';
  name: string;
  email: string;
  phone?: string;
  phoneE164?: string | null;
  company?: string;
  service?: string;
  message?: string;
  timeZone?: string;
  awaitingReplySince?: Date;
  marketingConsentAt?: Date;
};

type Identified = { id: number; isNew: boolean; timeZone: string | null };

/**
 * Finds the lead with this e-mail or creates it. A typed e-mail proves nothing, so on an
 * existing lead the details only fill blanks. The lead stays locked until `tx` ends.
 */
export async function identifyLead(tx: Tx, person: Person, now: Date): Promise<Identified> {
  const [lead] = await tx.$queryRaw<[Identified]>`
    INSERT INTO leads AS lead (source, name, email, phone, phone_e164, company, service, message, time_zone,
                               awaiting_reply_since, marketing_consent_at, created_at)
    VALUES (${person.source}, ${person.name}, ${normalizeEmail(person.email)}, ${person.phone ?? null},
            ${person.phoneE164 ?? null},
            ${person.company ?? null}, ${person.service ?? null}, ${person.message ?? null}, ${person.timeZone ?? null},
            ${person.awaitingReplySince ?? null}, ${person.marketingConsentAt ?? null}, ${now})
    ON CONFLICT (email) DO UPDATE SET
      phone = coalesce(lead.phone, excluded.phone),
      phone_e164 = CASE WHEN lead.phone IS NULL THEN excluded.phone_e164 ELSE lead.phone_e164 END,
      company = coalesce(lead.company, excluded.company),
      service = coalesce(lead.service, excluded.service),
      message = coalesce(lead.message, excluded.message),
      time_zone = coalesce(lead.time_zone, excluded.time_zone),
      awaiting_reply_since = coalesce(lead.awaiting_reply_since, excluded.awaiting_reply_since),
      marketing_consent_at = CASE WHEN lead.unsubscribed_at IS NULL
        THEN coalesce(lead.marketing_consent_at, excluded.marketing_consent_at) ELSE lead.marketing_consent_at END
    RETURNING id, xmax = 0 AS "isNew", time_zone AS "timeZone"`;
  return lead;
}

export async function receiveEnquiry(input: EnquiryInput, context: Context): Promise<void> {
  const { name, email, phone, company, service, message, timeZone, marketingConsent } = input;
  const { now } = context;
  const typed = {
    name,
    email,
    phone,
    phoneE164: toInternational(phone, input.phoneCountry),
    company,
    service,
    message,
  };

  await db().$transaction(async (tx) => {
    const marketingConsentAt = marketingConsent ? now : undefined;
    const lead = await identifyLead(
      tx,
      { ...typed, source: 'enquiry', timeZone, awaitingReplySince: now, marketingConsentAt },
      now,
    );
    await tx.enquiry.createMany({
      data: {
        ...typed,
        leadId: lead.id,
        consentText: t.markup('site.consent', { terms: String, privacy: String }),
        marketingConsentText: marketingConsent ? t('site.form.marketingConsent') : null,
        createdAt: now,
      },
    });
    const data = { name, service, isNew: lead.isNew };
    await record(tx, { type: 'lead.enquired', entityId: lead.id, leadId: lead.id, data }, context);
  });
}
