import { receiveEnquiry } from '@/lib/domain/leads/enquire';
import { getLeads, postLead } from '@/lib/domain/leads/endpoints';
import { listLeads } from '@/lib/domain/leads/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getLeads, ({ query }) => listLeads(query));

export const POST = serve(postLead, async ({ body, now }) => {
  await receiveEnquiry(body, { actor: 'visitor', now });
  return { data: body };
});
