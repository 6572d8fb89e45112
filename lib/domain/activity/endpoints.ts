import * as z from 'zod';
import { endpoint } from '@/lib/common/endpoint';
import { instant, pagedReply, paging } from '@/lib/common/fields';

export const getActivityLog = endpoint({
  method: 'GET',
  path: '/api/activity-log',
  access: 'admin',
  summary: 'List what has happened, newest first, in Spanish.',
  query: z.object(paging),
  data: z.array(
    z.object({
      id: z.int(),
      user: z.string(),
      action: z.string(),
      entityType: z.string(),
      entityName: z.string().nullable(),
      details: z.string(),
      leadId: z.int().nullable(),
      timestamp: instant,
    }),
  ),
  extra: pagedReply,
});
