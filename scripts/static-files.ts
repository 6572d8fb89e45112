// The build's scripts and styles, compressed once with Brotli. Next would gzip them again for every visitor.
import { readdirSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';

const FOLDER = join(__dirname, '..', '.next', 'static', 'chunks');
const ADDRESS = /^\/_next\/static\/chunks\/([\w-]+\.(js|css))$/;

/** Has Chromium compile a script in the background as it arrives, instead of function by function on the main thread. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

async function compress(path: string): Promise<void> {
  const source = (path.endsWith('.js') ? COMPILE_HINT : '') + (await readFile(path, 'utf8'));
  await writeFile(`${path}.br`, await promisify(brotliCompress)(source));
}

export async function compressStaticFiles(): Promise<void> {
  const paths = readdirSync(FOLDER)
    .filter((name) => /\.(js|css)$/.test(name))
    .map((name) => join(FOLDER, name));
  await Promise.all(paths.map(compress));
}

/** False when the request is for something else, or the client cannot read Brotli. */
export async function serveCompressed(
  { url = '', method, headers }: IncomingMessage,
  response: ServerResponse,
): Promise<boolean> {
  const [, name, extension] = ADDRESS.exec(url) ?? [];
  if (!name || method !== 'GET' || !/\bbr\s*(,|$)/.test(headers['accept-encoding'] ?? '')) return false;
  const body = await readFile(join(FOLDER, `${name}.br`)).catch(() => null);
  if (!body) return false;
  response.writeHead(200, {
    'content-type': `text/${extension === 'js' ? 'javascript' : 'css'}; charset=utf-8`,
    'content-encoding': 'br',
    'content-length': body.length,
    'cache-control': 'public, max-age=31536000, immutable',
    vary: 'Accept-Encoding',
  });
  response.end(body);
  return true;
}
