import { saveImage } from '@/lib/domain/images/commands';
import { postImage } from '@/lib/domain/images/endpoints';
import { serve } from '@/lib/http/serve';

export const POST = serve(postImage, async ({ bytes, query, now }) => ({
  data: await saveImage(bytes, query.kind, now),
}));
