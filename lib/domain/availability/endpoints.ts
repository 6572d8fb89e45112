import * as z from 'zod';
import { endpoint } from '@/lib/common/endpoint';
import { pagedReply } from '@/lib/common/fields';
import { ownerSlot, slot, slotInput, slotRange } from './schema';

export const getAvailableSlots = endpoint({
  method: 'GET',
  path: '/api/time-slots/available',
  access: 'public',
  summary: 'List the slots that can be booked between two dates, both included; from today on by default.',
  query: slotRange,
  data: z.array(slot),
  extra: pagedReply.extend({
    nextAvailableDate: z.string().optional().describe('When the range is empty, the nearest day with a free slot.'),
  }),
});

export const getAllSlots = endpoint({
  method: 'GET',
  path: '/api/timeslots/all',
  access: 'admin',
  summary: 'List every slot between two dates, both included; from today on by default.',
  query: slotRange,
  data: z.array(ownerSlot),
  extra: pagedReply,
});

export const postSlot = endpoint({
  method: 'POST',
  path: '/api/timeslots',
  access: 'admin',
  summary: 'Add a slot. One that overlaps another is a 409.',
  body: slotInput,
  data: ownerSlot,
});
