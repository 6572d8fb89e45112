import { getTraffic } from '@/lib/domain/traffic/endpoints';
import { readTraffic } from '@/lib/domain/traffic/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getTraffic, async ({ now }) => ({ data: await readTraffic(now) }));
