import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { AppError } from '@/lib/common/errors';
import { backUpTo, noteBackupLeft } from '@/lib/domain/backups/commands';
import { t } from '@/lib/i18n/translate';
import { backupName } from '@/lib/platform/backup/folder';
import { now } from '@/lib/platform/runtime';
import type { Settings } from '@/lib/platform/settings';
import type { Lifetime } from './lifetime';
import { askSite } from './open-site';

export type BackupRequest = { path: string; isOffsite: boolean };

export async function answerBackup({ path, isOffsite }: BackupRequest): Promise<void> {
  await backUpTo(path, now());
  if (isOffsite) await noteBackupLeft(now());
}

export async function runBackup(
  settings: Settings,
  target: string | undefined,
  isOffsite: boolean,
  lifetime: Lifetime,
): Promise<void> {
  const place = resolve(target ?? settings.backupDir);
  const isFolder =
    target === undefined || target.endsWith('/') || statSync(place, { throwIfNoEntry: false })?.isDirectory();
  const path = isFolder ? join(place, backupName('manual', new Date())) : place;
  if (existsSync(path)) throw new AppError('conflict', t('backups.errors.exists', { path }));
  await askSite(settings, lifetime, 'backup', answerBackup, { path, isOffsite });
  console.log(`✓ ${t('backups.cli.saved', { path })}`);
}
