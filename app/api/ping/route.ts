import { getPing } from '@/lib/domain/system/endpoints';
import { serve } from '@/lib/http/serve';

export const GET = serve(getPing, async () => ({}));
