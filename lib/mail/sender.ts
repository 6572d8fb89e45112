import { getBookingRules } from '@/lib/domain/booking-rules/queries';
import type { BookingRules } from '@/lib/domain/booking-rules/schema';
import { getTransferInstructions } from '@/lib/domain/sales/transfers';
import { getBusinessZone } from '@/lib/domain/settings/queries';
import { getPublishedSite, type SiteIdentity } from '@/lib/domain/site/queries';

/** What a template needs besides the mail's own data. */
export type Sender = { site: SiteIdentity; zone: string; rules: BookingRules; transferInstructions: string };

export async function readSender(): Promise<Sender> {
  return {
    site: await getPublishedSite(),
    zone: await getBusinessZone(),
    rules: await getBookingRules(),
    transferInstructions: await getTransferInstructions(),
  };
}
