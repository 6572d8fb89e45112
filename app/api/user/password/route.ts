import { putPassword } from '@/lib/domain/admin/endpoints';
import { changePassword } from '@/lib/domain/admin/passwords';
import { serve } from '@/lib/http/serve';
import { readLogin } from '@/lib/http/session';
import { t } from '@/lib/i18n/translate';

export const PUT = serve(putPassword, async (call) => {
  await changePassword(call.body, (await readLogin(call.request.headers, call.now))?.sessionId, call);
  return { message: t('profile.password.saved') };
});
