import { execFile, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { AppError } from '@/lib/common/errors';
import { t } from '@/lib/i18n/translate';
import { PACKAGED } from './packaged.cjs';

export const ROOT = join(__dirname, '..');

const STAMP = join(ROOT, '.next', 'source-hash');
const FOLDERS = ['app', 'components', 'lib', 'public'];
const FILES = [
  'middleware.ts',
  'scripts/compress.mjs',
  'next.config.mjs',
  'postcss.config.mjs',
  'tailwind.config.ts',
  'tsconfig.json',
  'package-lock.json',
];
const NOT_BUILT = /\.test\.tsx?$|^lib\/testing\//;

/** By content, so that switching branches and back, or a new checkout's dates, cost no build. */
function sourceHash(): string {
  const inFolders = FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
  );
  const hash = createHash('sha256');
  for (const path of [...inFolders.sort(), ...FILES]) {
    if (NOT_BUILT.test(path) || !statSync(join(ROOT, path)).isFile()) continue;
    hash.update(`${path}\0`).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest('hex');
}

export async function buildIfChanged(signal: AbortSignal): Promise<void> {
  if (PACKAGED) return;
  const hash = sourceHash();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash) return;

  console.log(`· ${t('cli.build.running')}`);
  rmSync(STAMP, { force: true });
  const build = spawn(process.execPath, [require.resolve('next/dist/bin/next'), 'build'], { cwd: ROOT, signal });
  const output: Buffer[] = [];
  for (const stream of [build.stdout, build.stderr]) stream.on('data', (chunk: Buffer) => output.push(chunk));
  const started = Date.now();
  const progress = setInterval(() => {
    console.log(`  ${t('cli.build.still', { seconds: Math.round((Date.now() - started) / 1000) })}`);
  }, 15_000);

  const [status] = await once(build, 'close').finally(() => clearInterval(progress));
  if (status !== 0) throw new AppError('internal', `${t('cli.build.failed')}\n\n${Buffer.concat(output)}`);
  await promisify(execFile)(process.execPath, [join(__dirname, 'compress.mjs')], { signal });
  writeFileSync(STAMP, hash);
}
