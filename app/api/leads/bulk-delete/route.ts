import { postLeadsBulkDelete } from '@/lib/domain/leads/endpoints';
import { removeLeads } from '@/lib/domain/leads/remove';
import { serve } from '@/lib/http/serve';
import { t } from '@/lib/i18n/translate';

export const POST = serve(postLeadsBulkDelete, async (call) => {
  const data = await removeLeads(call.body.selection, call);
  return { data, message: t('leads.remove.doneMany', data) };
});
