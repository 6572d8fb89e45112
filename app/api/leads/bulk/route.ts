import { changeLeads } from '@/lib/domain/leads/bulk';
import { postLeadsBulk } from '@/lib/domain/leads/endpoints';
import { serve } from '@/lib/http/serve';
import { t } from '@/lib/i18n/translate';

export const POST = serve(postLeadsBulk, async (call) => {
  const data = { count: await changeLeads(call.body, call) };
  return { data, message: t('leads.bulk.done', data) };
});
