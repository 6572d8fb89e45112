import { getSiteVersions } from '@/lib/domain/site/endpoints';
import { listVersions } from '@/lib/domain/site/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getSiteVersions, async () => ({ data: await listVersions() }));
