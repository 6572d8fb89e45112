import { createBoard } from '@/lib/domain/boards/commands';
import { getBoards, postBoard } from '@/lib/domain/boards/endpoints';
import { listBoards, readBoard } from '@/lib/domain/boards/queries';
import { serve } from '@/lib/http/serve';
import { t } from '@/lib/i18n/translate';

export const GET = serve(getBoards, ({ query }) => listBoards(query));

export const POST = serve(postBoard, async (call) => ({
  data: await readBoard(await createBoard(call.body, call)),
  message: t('boards.form.created'),
}));
