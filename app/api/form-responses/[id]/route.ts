import { removeResponse } from '@/lib/domain/forms/commands';
import { deleteFormResponse } from '@/lib/domain/forms/endpoints';
import { serve } from '@/lib/http/serve';
import { t } from '@/lib/i18n/translate';

export const DELETE = serve(deleteFormResponse, async ({ params }) => {
  await removeResponse(params.id);
  return { message: t('forms.responses.remove.done') };
});
