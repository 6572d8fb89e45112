import { postResend } from '@/lib/domain/mail/endpoints';
import { resendMail } from '@/lib/domain/mail/resend';
import { serve } from '@/lib/http/serve';
import { t } from '@/lib/i18n/translate';

export const POST = serve(postResend, async ({ params, now }) => {
  await resendMail(params.id, now);
  return { message: t('mailLog.resent') };
});
