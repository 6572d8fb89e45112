import { postLogin } from '@/lib/domain/admin/endpoints';
import { serve } from '@/lib/http/serve';
import { startSession } from '@/lib/http/session';
import { t } from '@/lib/i18n/translate';

export const POST = serve(postLogin, async (call) => ({
  data: await startSession(call.body, call),
  message: t('admin.login.success'),
}));
