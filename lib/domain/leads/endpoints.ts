import * as z from 'zod';
import { endpoint } from '@/lib/common/endpoint';
import { idParams, pagedReply } from '@/lib/common/fields';
import { appointment } from '@/lib/domain/appointments/schema';
import { payment } from '@/lib/domain/payments/schema';
import { enquiry, enquiryInput, lead, leadFilter } from './schema';

export const postLead = endpoint({
  method: 'POST',
  path: '/api/leads',
  access: 'public',
  summary: 'Send the contact form. The reply repeats what was typed and says nothing of the lead.',
  rate: 'enquiry',
  honeypot: true,
  body: enquiryInput,
  data: z.object({ name: z.string(), email: z.string() }),
});

export const getLeads = endpoint({
  method: 'GET',
  path: '/api/leads',
  access: 'admin',
  summary: 'List leads, newest first.',
  query: leadFilter,
  data: z.array(lead),
  extra: pagedReply,
});

export const getLead = endpoint({
  method: 'GET',
  path: '/api/leads/{id}',
  access: 'admin',
  summary: 'Read a lead with its enquiries, appointments and payments, newest first.',
  params: idParams,
  data: lead.extend({ enquiries: z.array(enquiry), appointments: z.array(appointment), payments: z.array(payment) }),
});
