import * as z from 'zod';
import {
  email,
  instant,
  line,
  optional,
  paging,
  paragraph,
  personName,
  phoneCountry,
  timeZone,
} from '@/lib/common/fields';
import { LIMITS } from '@/lib/common/limits';
import text from '@/lib/i18n/es/validation.json';
import { ENQUIRY_SERVICES, LEAD_STATUSES } from './rules';

export const enquiryInput = z.object({
  name: personName,
  email: email(text.enquiryEmail),
  phone: line(LIMITS.phone, text.enquiryPhone).min(7, text.enquiryPhone),
  phoneCountry,
  company: optional(line(LIMITS.company)),
  service: z.enum(ENQUIRY_SERVICES, text.service),
  message: optional(paragraph(LIMITS.message)),
  consent: z.literal(true, text.consent),
  marketingConsent: z.boolean(text.yesOrNo).optional(),
  timeZone: optional(timeZone),
});

export const leadFilter = z.object({
  search: optional(line(LIMITS.search)),
  status: z.enum(LEAD_STATUSES, text.status).optional(),
  tag: optional(line(LIMITS.label)),
  ...paging,
});

export const lead = z.object({
  id: z.int(),
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  phoneE164: z.string().nullable(),
  company: z.string().nullable(),
  service: z.string().nullable(),
  message: z.string().nullable(),
  status: z.enum(LEAD_STATUSES),
  tags: z.array(z.string()),
  source: z.string(),
  timeZone: z.string().nullable(),
  awaitingReplySince: instant.nullable(),
  marketingConsentAt: instant.nullable(),
  createdAt: instant,
});

export const enquiry = z.object({
  id: z.int(),
  name: z.string(),
  phone: z.string(),
  phoneE164: z.string().nullable(),
  company: z.string().nullable(),
  service: z.string(),
  message: z.string().nullable(),
  createdAt: instant,
});

export type EnquiryInput = z.output<typeof enquiryInput>;
export type LeadFilter = z.output<typeof leadFilter>;
export type Lead = z.output<typeof lead>;
