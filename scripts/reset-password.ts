import { type Credentials, resetPassword } from '@/lib/domain/admin/commands';
import { t } from '@/lib/i18n/translate';
import { now } from '@/lib/platform/runtime';
import type { Settings } from '@/lib/platform/settings';
import { printRows } from './banner';
import type { Lifetime } from './lifetime';
import { askSite } from './open-site';

export function answerResetPassword(): Promise<Credentials> {
  return resetPassword({ actor: 'system', now: now() });
}

export async function runResetPassword(settings: Settings, lifetime: Lifetime): Promise<void> {
  const { username, password } = await askSite(settings, lifetime, 'reset-password', answerResetPassword, null);
  printRows(
    t('cli.reset.done'),
    [
      ['username', username],
      ['password', password],
    ],
    [t('cli.reset.loggedOut')],
  );
}
