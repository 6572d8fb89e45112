import { postBoardGroup } from '@/lib/domain/boards/endpoints';
import { addGroup } from '@/lib/domain/boards/groups';
import { serve } from '@/lib/http/serve';
import { t } from '@/lib/i18n/translate';

export const POST = serve(postBoardGroup, async ({ params, body, now }) => ({
  data: await addGroup(params.id, body.name, now),
  message: t('boards.groups.created'),
}));
