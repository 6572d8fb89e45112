import { postTwoStepConfirmation } from '@/lib/domain/admin/endpoints';
import { confirmTwoStep } from '@/lib/domain/admin/two-step';
import { serve } from '@/lib/http/serve';
import { readLogin } from '@/lib/http/session';
import { t } from '@/lib/i18n/translate';

export const POST = serve(postTwoStepConfirmation, async (call) => ({
  data: await confirmTwoStep(call.body.code, (await readLogin(call.request.headers, call.now))?.sessionId, call),
  message: t('profile.twoStep.turnedOn'),
}));
