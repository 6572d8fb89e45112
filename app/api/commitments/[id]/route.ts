import { tickCommitment } from '@/lib/domain/sessions/commitments';
import { patchCommitment } from '@/lib/domain/sessions/endpoints';
import { serve } from '@/lib/http/serve';

export const PATCH = serve(patchCommitment, async (call) => {
  await tickCommitment({ ...call.params, ...call.query }, call.body.isDone, call);
  return {};
});
