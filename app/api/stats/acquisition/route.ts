import { getAcquisition } from '@/lib/domain/traffic/endpoints';
import { readAcquisition } from '@/lib/domain/traffic/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getAcquisition, async ({ query }) => ({ data: await readAcquisition(query.startDate) }));
