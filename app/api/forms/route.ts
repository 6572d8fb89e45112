import { createForm } from '@/lib/domain/forms/commands';
import { getForms, postForm } from '@/lib/domain/forms/endpoints';
import { listForms, readForm } from '@/lib/domain/forms/queries';
import { serve } from '@/lib/http/serve';
import { t } from '@/lib/i18n/translate';

export const GET = serve(getForms, ({ query }) => listForms(query));

export const POST = serve(postForm, async (call) => {
  const data = await readForm(await createForm(call.body, call));
  return { data, message: t(`forms.saved.${data.status}`) };
});
