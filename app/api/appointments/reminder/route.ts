import { postReminder } from '@/lib/domain/appointments/endpoints';
import { remindByHand } from '@/lib/domain/appointments/reminders';
import { sentOrHeld } from '@/lib/domain/mail/queries';
import { serve } from '@/lib/http/serve';
import { t } from '@/lib/i18n/translate';

export const POST = serve(postReminder, async (call) => {
  await remindByHand(call.body.appointmentId, call);
  return { message: sentOrHeld(t('appointments.remind.done')) };
});
