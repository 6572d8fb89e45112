import * as z from 'zod';
import { contact, id, instant, line, optional, paging, phoneCountry } from '@/lib/common/fields';
import { LIMITS } from '@/lib/common/limits';
import { visitOrigin } from '@/lib/domain/leads/origin';
import text from '@/lib/i18n/es/validation.json';
import { PAYMENT_STATUSES } from './rules';

export const buyer = z.object({ ...contact, phoneCountry }, text.buyer);

export const checkoutInput = z.object({
  customer: buyer,
  packageDetails: z.object(
    {
      key: optional(line(LIMITS.label)),
      name: optional(line(LIMITS.label)),
      price: z.number(text.price).optional().describe('The price shown, in dollars. It is checked, never charged.'),
    },
    text.package,
  ),
  origin: visitOrigin,
  replaces: optional(line(LIMITS.token)).describe(
    'The client secret of an earlier attempt, which stops being payable.',
  ),
});

export const paymentCheckInput = z.object({ paymentIntent: line(LIMITS.token), clientSecret: line(LIMITS.token) });

export const paymentOutcome = z.object({
  status: z.enum(['paid', 'processing', 'failed']),
  packageKey: z.string(),
  packageName: z.string(),
  amountCents: z.int(),
});

const status = z.enum(PAYMENT_STATUSES, text.status);

export const paymentFilter = z.object({ status: status.optional(), leadId: id().optional(), ...paging });

export const payment = z.object({
  id: z.int(),
  leadId: z.int().nullable(),
  name: z.string().nullable(),
  email: z.string().nullable(),
  packageKey: z.string().nullable(),
  packageName: z.string().nullable(),
  amountCents: z.int(),
  refundedCents: z.int(),
  currency: z.string(),
  method: z.string(),
  status,
  isTest: z.boolean(),
  paidAt: instant,
});

export type CheckoutInput = z.output<typeof checkoutInput>;
export type PaymentCheckInput = z.output<typeof paymentCheckInput>;
export type PaymentOutcome = z.output<typeof paymentOutcome>;
export type PaymentFilter = z.output<typeof paymentFilter>;
export type Payment = z.output<typeof payment>;
