import { postLogout } from '@/lib/domain/admin/endpoints';
import { serve } from '@/lib/http/serve';
import { endSession } from '@/lib/http/session';

export const POST = serve(postLogout, async (call) => {
  await endSession(call);
  return {};
});
