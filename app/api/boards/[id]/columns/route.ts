import { getBoardColumns } from '@/lib/domain/boards/endpoints';
import { listColumns } from '@/lib/domain/boards/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getBoardColumns, async ({ params }) => ({ data: await listColumns(params.id) }));
