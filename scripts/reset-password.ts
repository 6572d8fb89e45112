import { existsSync } from 'node:fs';
import { AppError } from '@/lib/common/errors';
import { type Credentials, resetPassword } from '@/lib/domain/admin/commands';
import { t } from '@/lib/i18n/translate';
import { now } from '@/lib/platform/runtime';
import type { Settings } from '@/lib/platform/settings';
import { printRows } from './banner';
import { ask, findHolder } from './control';
import { databaseFolder, socketFolder } from './data-folder';
import type { Lifetime } from './lifetime';
import { claimStorage, openSite } from './open-site';

async function reset(settings: Settings, lifetime: Lifetime): Promise<Credentials> {
  if (!settings.databaseUrl) {
    if (!existsSync(databaseFolder(settings))) throw new AppError('not_found', t('cli.reset.nothingYet'));
    const runningSite = await findHolder(socketFolder(settings, lifetime));
    if (runningSite) return (await ask(runningSite, 'reset-password')) as Credentials;
  }
  await openSite({ settings, mode: 'production' }, await claimStorage(settings, lifetime), lifetime);
  return resetPassword({ actor: 'system', now: now() });
}

export async function runResetPassword(settings: Settings, lifetime: Lifetime): Promise<void> {
  const { username, password } = await reset(settings, lifetime);
  printRows(
    t('cli.reset.done'),
    [
      ['username', username],
      ['password', password],
    ],
    [t('cli.reset.loggedOut')],
  );
}
