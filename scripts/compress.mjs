// Compresses the build's scripts and styles with Brotli. A process of its own, or the site would keep the memory that it takes.
import { readdirSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';

const FOLDER = new URL('../.next/static/chunks/', import.meta.url);

/** Has Chromium compile a script in the background as it arrives, instead of function by function on the main thread. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

async function compress(name) {
  const source = (name.endsWith('.js') ? COMPILE_HINT : '') + (await readFile(new URL(name, FOLDER), 'utf8'));
  await writeFile(new URL(`${name}.br`, FOLDER), await promisify(brotliCompress)(source));
}

const names = readdirSync(FOLDER).filter((name) => /\.(js|css)$/.test(name));
await Promise.all(names.map(compress));
