import { tickStep } from '@/lib/domain/system/checklist';
import { putChecklistStep } from '@/lib/domain/system/endpoints';
import { serve } from '@/lib/http/serve';

export const PUT = serve(putChecklistStep, async ({ params, body }) => {
  await tickStep(params.id, body.isTicked);
  return {};
});
