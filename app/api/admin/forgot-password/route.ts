import { postForgottenPassword } from '@/lib/domain/admin/endpoints';
import { serve } from '@/lib/http/serve';
import { t } from '@/lib/i18n/translate';
import { mailPasswordReset } from '@/lib/mail/password-reset';

export const POST = serve(postForgottenPassword, async ({ body, now }) => {
  await mailPasswordReset(body.email, now);
  return { message: t('admin.recovery.sent') };
});
