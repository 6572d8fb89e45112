import { resolve } from 'node:path';
import type { ClientBase } from 'pg';
import { AppError, errorMessage, isAppError } from '@/lib/common/errors';
import { formatMoment } from '@/lib/common/format';
import { checkAfterRestore } from '@/lib/domain/backups/after-restore';
import { readRestore } from '@/lib/domain/backups/queries';
import { loadConnections } from '@/lib/domain/settings/connections';
import { getBusinessZone } from '@/lib/domain/settings/queries';
import { t } from '@/lib/i18n/translate';
import { markOf } from '@/lib/platform/backup/dump';
import { verifyBackup } from '@/lib/platform/backup/file';
import { hasTables, load } from '@/lib/platform/backup/load';
import { withClient } from '@/lib/platform/migrate';
import { now, runtime } from '@/lib/platform/runtime';
import type { Settings } from '@/lib/platform/settings';
import type { Lifetime } from './lifetime';
import { claimStorage, keepCopy, openSite } from './open-site';

/** A site on a server holds no lock, but its workers keep it connected. */
async function assertUnused(client: ClientBase): Promise<void> {
  const others = await client.query(`
    SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND backend_type = 'client backend'`);
  if (others.rowCount) throw new AppError('conflict', t('backups.errors.inUse'));
}

async function replace(client: ClientBase, settings: Settings, path: string, mayReplace: boolean): Promise<void> {
  if (settings.databaseUrl) await assertUnused(client);
  if (await hasTables(client)) {
    if (!mayReplace) throw new AppError('conflict', t('backups.errors.occupied'));
    await keepCopy(client, settings, 'antes-de-restaurar');
  }
  console.log(`· ${t('backups.cli.loading')}`);
  await load(client, path, new Date()).catch((error: unknown) => {
    throw isAppError(error)
      ? error
      : new AppError('invalid', t('backups.errors.notLoaded', { reason: errorMessage(error) }));
  });
}

export async function runRestore(
  settings: Settings,
  file: string | undefined,
  mayReplace: boolean,
  lifetime: Lifetime,
): Promise<void> {
  if (!file) throw new AppError('invalid', t('backups.errors.whichFile'));
  const path = resolve(file);
  const { createdAt, secretMark } = await verifyBackup(path);
  const storage = await claimStorage(settings, lifetime);
  await openSite({ settings, mode: 'production' }, storage, lifetime, (url) =>
    withClient(url, (client) => replace(client, settings, path, mayReplace)),
  );
  await loadConnections();
  // The site goes on trying by itself.
  const recovered = await checkAfterRestore(now()).catch(() => 0);

  console.log(`✓ ${t('backups.cli.restored', { when: formatMoment(createdAt, await getBusinessZone()) })}`);
  const notes = [
    t('backups.cli.afterwards'),
    (await readRestore()).isChecked ? t('backups.cli.recovered', { count: recovered }) : t('backups.cli.unchecked'),
    secretMark !== markOf(runtime().secret) && t('backups.cli.otherSecret'),
  ];
  for (const line of notes.filter(Boolean)) console.log(`  ${line}`);
}
