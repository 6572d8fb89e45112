import type { BookingRules } from '@/lib/domain/booking-rules/schema';
import type { SiteIdentity } from '@/lib/domain/site/queries';

/** What a template needs besides the mail's own data. */
export type Sender = { site: SiteIdentity; zone: string; rules: BookingRules; transferInstructions: string };
