import { readChecklist } from '@/lib/domain/system/checklist';
import { getChecklist } from '@/lib/domain/system/endpoints';
import { serve } from '@/lib/http/serve';

export const GET = serve(getChecklist, async () => ({ data: await readChecklist() }));
