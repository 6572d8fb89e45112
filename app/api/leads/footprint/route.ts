import { postLeadsFootprint } from '@/lib/domain/leads/endpoints';
import { measureFootprint } from '@/lib/domain/leads/remove';
import { serve } from '@/lib/http/serve';

export const POST = serve(postLeadsFootprint, async ({ body, now }) => ({
  data: await measureFootprint(body.selection, now),
}));
