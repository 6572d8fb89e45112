import { existsSync } from 'node:fs';
import { AppError, errorMessage } from '@/lib/common/errors';
import { t } from '@/lib/i18n/translate';
import { startEmbedded } from '@/lib/platform/embedded/start';
import { migrate } from '@/lib/platform/migrate';
import { type DatabaseAddress, openRuntime } from '@/lib/platform/open-runtime';
import type { Runtime } from '@/lib/platform/runtime';
import type { Settings } from '@/lib/platform/settings';
import { type Control, takeControl } from './control';
import { databaseFolder, loadSecret, socketFolder } from './data-folder';
import type { Lifetime } from './lifetime';

export type Site = Pick<Runtime, 'settings' | 'mode'>;

/** How to reach the database: a server, or the embedded one with its folder locked. */
export type Storage = { url: string; control?: undefined } | { sockets: string; control: Control };

export async function claimStorage(settings: Settings, lifetime: Lifetime): Promise<Storage> {
  if (settings.databaseUrl) return { url: settings.databaseUrl };
  const sockets = socketFolder(settings, lifetime);
  const control = await takeControl(sockets);
  if (!control) throw new AppError('conflict', t('cli.data.locked', { folder: settings.dataDir }));
  lifetime.onClose(control.release);
  return { sockets, control };
}

async function openDatabase(settings: Settings, storage: Storage, lifetime: Lifetime): Promise<DatabaseAddress> {
  if (!storage.control) return { url: storage.url, embedded: false };
  const folder = databaseFolder(settings);
  console.log(`· ${t(existsSync(folder) ? 'cli.database.opening' : 'cli.database.creating')}`);
  const database = await startEmbedded(folder, storage.sockets).catch((error: unknown) => {
    throw new AppError('unavailable', t('cli.database.unreadable', { folder, reason: errorMessage(error) }));
  });
  lifetime.onClose(database.stop);
  return database;
}

/** Opens and migrates the database, after which the domain can be used. */
export async function openSite({ settings, mode }: Site, storage: Storage, lifetime: Lifetime): Promise<void> {
  const secret = loadSecret(settings);
  const database = await openDatabase(settings, storage, lifetime);
  await migrate(database.url, () => console.log(`· ${t('cli.database.migrating')}`));
  lifetime.onClose(await openRuntime({ settings, mode, secret, database }));
}
