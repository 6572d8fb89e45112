// A backup is gzipped text: a header line, a line for each row as `table<TAB>json`, and a closing line with their count.
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import * as z from 'zod';
import { AppError, errorProperty, isAppError } from '@/lib/common/errors';
import { t } from '@/lib/i18n/translate';
import { shippedMigrations } from '../migrate';

export const FORMAT = { format: 'rumbo-backup', version: 1 } as const;

const header = z.object({
  createdAt: z.iso.datetime(),
  /** The rows have the shape that these leave. */
  migrations: z.array(z.string()).min(1),
  sequences: z.record(z.string(), z.string()),
  /** Tells whether what is sealed in it can be opened. The secret itself is never in a backup. */
  secretMark: z.string(),
});

export type Header = z.output<typeof header>;
export type Rows = { table: string; rows: string[] };

/** Far above any row, of which images are the largest. It keeps a foreign file from filling the memory. */
const LONGEST_LINE = 64 * 1024 ** 2;
const BATCH = { rows: 500, characters: 4 * 1024 ** 2 };

/** The file appears whole or not at all, and only its owner can read it. */
export async function writeBackup(path: string, head: Header, content: AsyncIterable<Rows>): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify({ ...FORMAT, ...head })}\n`;
    let count = 0;
    for await (const { table, rows } of content) {
      count += rows.length;
      yield rows.map((row) => `${table}\t${row}\n`).join('');
    }
    yield `${JSON.stringify({ rows: count })}\n`;
  }
  const draft = `${path}.parcial`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  try {
    await pipeline(lines, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

const damaged = (): AppError => new AppError('invalid', t('backups.errors.damaged'));

/** Not `readline`, which also breaks at characters that a row's text may hold. */
async function* linesOf(path: string): AsyncGenerator<string> {
  let rest = '';
  try {
    for await (const chunk of connect(createReadStream(path), createGunzip(), () => undefined).setEncoding('utf8')) {
      const lines = (chunk as string).split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      if (rest.length > LONGEST_LINE) throw damaged();
      yield* lines;
    }
  } catch (error) {
    const code = String(errorProperty(error, 'code'));
    if (isAppError(error) || code.startsWith('Z_')) throw damaged();
    throw new AppError('invalid', t('backups.errors.unreadable', { path, code }));
  }
  if (rest) throw damaged();
}

function parseLine(line = ''): Record<string, unknown> {
  try {
    return Object(JSON.parse(line)) as Record<string, unknown>;
  } catch {
    throw damaged();
  }
}

function toHeader(line?: string): Header {
  const given = parseLine(line);
  if (given.format !== FORMAT.format) throw damaged();
  const newer = new AppError('conflict', t('backups.errors.newer'));
  if (given.version !== FORMAT.version) throw newer;
  const { data } = header.safeParse(given);
  if (!data) throw damaged();
  const shipped = shippedMigrations();
  if (data.migrations.some((name, index) => name !== shipped[index])) throw newer;
  return data;
}

/** Reading `content` to its end is what shows the file to be whole. */
export async function openBackup(path: string): Promise<{ header: Header; content: AsyncGenerator<Rows> }> {
  const lines = linesOf(path);
  async function* content(): AsyncGenerator<Rows> {
    let [batch, characters, count] = [{ table: '', rows: [] } as Rows, 0, 0];
    let stated: unknown;
    for await (const line of lines) {
      const table = /^\w+(?=\t)/.exec(line)?.[0] ?? '';
      if (stated !== undefined) throw damaged();
      if (table !== batch.table || batch.rows.length >= BATCH.rows || characters >= BATCH.characters) {
        if (batch.rows.length > 0) yield batch;
        [batch, characters] = [{ table, rows: [] }, 0];
      }
      if (!table) stated = parseLine(line).rows ?? null;
      else [count, characters] = [count + 1, characters + line.length];
      batch.rows.push(line.slice(table.length + 1));
    }
    if (stated !== count) throw damaged();
  }
  return { header: toHeader((await lines.next()).value as string | undefined), content: content() };
}

export async function verifyBackup(path: string): Promise<Header> {
  const { header, content } = await openBackup(path);
  while (!(await content.next()).done);
  return header;
}
