import { postServiceTest } from '@/lib/domain/system/endpoints';
import { serve } from '@/lib/http/serve';
import { tryService } from '@/lib/jobs/try-service';

export const POST = serve(postServiceTest, async ({ params, now }) => ({ message: await tryService(params.id, now) }));
