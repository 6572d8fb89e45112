import { listBlocks } from '@/lib/domain/availability/blocks';
import { getBlocks } from '@/lib/domain/availability/endpoints';
import { serve } from '@/lib/http/serve';

export const GET = serve(getBlocks, ({ query, now }) => listBlocks(query, now));
