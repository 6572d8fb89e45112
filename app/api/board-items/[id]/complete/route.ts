import { postItemCompletion } from '@/lib/domain/boards/endpoints';
import { completeItem } from '@/lib/domain/boards/items';
import { serve } from '@/lib/http/serve';
import { t } from '@/lib/i18n/translate';

export const POST = serve(postItemCompletion, async ({ params, now }) => {
  await completeItem(params.id, now);
  return { message: t('boards.item.completed') };
});
