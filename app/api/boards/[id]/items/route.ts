import { getBoardItems, postBoardItem } from '@/lib/domain/boards/endpoints';
import { createItem } from '@/lib/domain/boards/items';
import { listItems } from '@/lib/domain/boards/queries';
import { serve } from '@/lib/http/serve';
import { t } from '@/lib/i18n/translate';

export const GET = serve(getBoardItems, ({ params, query }) => listItems(params.id, query));

export const POST = serve(postBoardItem, async ({ params, body, now }) => ({
  data: await createItem(params.id, body, now),
  message: t('boards.item.created'),
}));
