import { getLeadsExport } from '@/lib/domain/leads/endpoints';
import { exportLeads } from '@/lib/domain/leads/export';
import { saveAs } from '@/lib/http/download';
import { serve } from '@/lib/http/serve';

export const GET = serve(getLeadsExport, async (call) => {
  const { name, text } = await exportLeads(call.query, call.now);
  saveAs(call, name);
  return text;
});
