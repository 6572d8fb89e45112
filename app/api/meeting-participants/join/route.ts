import { postJoin } from '@/lib/domain/meetings/endpoints';
import { markJoined } from '@/lib/domain/meetings/participants';
import { serve } from '@/lib/http/serve';

export const POST = serve(postJoin, async (call) => {
  await markJoined(call.body.token, call);
  return {};
});
