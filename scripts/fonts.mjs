// Cuts the two typefaces down to the weights, sizes and features that the pages use, which halves them.
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const FOLDER = new URL('../app/fonts/', import.meta.url);
const FEATURES = ['kern', 'tnum', 'ccmp', 'mark', 'locl', 'liga', 'rvrn'];
const FONTS = {
  inter: { file: 'inter-latin-wght-normal.woff2', axes: { wght: { min: 400, max: 800 } } },
  fraunces: { file: 'fraunces-latin-opsz-normal.woff2', axes: { wght: 400, opsz: { min: 18, max: 72, default: 18 } } },
};

/** More than the Latin files hold, so that no character is dropped. */
const CHARACTERS = String.fromCharCode(...Array(0x2300).keys());

export async function prepareFonts() {
  const require = createRequire(import.meta.url);
  for (const [name, { file, axes }] of Object.entries(FONTS)) {
    const source = require.resolve(`@fontsource-variable/${name}/files/${file}`);
    const target = new URL(`${name}.woff2`, FOLDER);
    const changedAt = Math.max(...[source, fileURLToPath(import.meta.url)].map((path) => statSync(path).mtimeMs));
    if (existsSync(target) && statSync(target).mtimeMs > changedAt) continue;

    const options = { targetFormat: 'woff2', variationAxes: axes, keepFeatures: FEATURES };
    const font = await require('subset-font')(readFileSync(source), CHARACTERS, options);
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(target, font);
  }
}
