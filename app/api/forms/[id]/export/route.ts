import { getFormExport } from '@/lib/domain/forms/endpoints';
import { exportResponses } from '@/lib/domain/forms/results';
import { saveAs } from '@/lib/http/download';
import { serve } from '@/lib/http/serve';

export const GET = serve(getFormExport, async (call) => {
  const { name, text } = await exportResponses(call.params.id, call.query.separator, call.now);
  saveAs(call, name);
  return text;
});
