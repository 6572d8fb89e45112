import { getNotices } from '@/lib/domain/system/endpoints';
import { listNotices } from '@/lib/domain/system/notices';
import { serve } from '@/lib/http/serve';

export const GET = serve(getNotices, async ({ now }) => ({ data: await listNotices(now) }));
