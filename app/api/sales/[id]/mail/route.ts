import { sentOrHeld } from '@/lib/domain/mail/queries';
import { mailPaymentLink } from '@/lib/domain/sales/commands';
import { postSaleMail } from '@/lib/domain/sales/endpoints';
import { serve } from '@/lib/http/serve';
import { t } from '@/lib/i18n/translate';

export const POST = serve(postSaleMail, async (call) => {
  await mailPaymentLink(call.params.id, call);
  return { message: sentOrHeld(t('payments.sale.mailed')) };
});
