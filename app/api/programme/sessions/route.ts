import { bookSession } from '@/lib/domain/programmes/book-session';
import { postPortalSession } from '@/lib/domain/programmes/endpoints';
import { serve } from '@/lib/http/serve';

export const POST = serve(postPortalSession, async (call) => ({
  data: await bookSession(call.query.token, call.body, call),
}));
