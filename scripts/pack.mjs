// npm's `prepare` script. A package must carry its build, because Turbopack cannot build under node_modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './prepare.mjs';

const LINKS = join(ROOT, '.next/node_modules');
const SERVER = join(ROOT, '.next/server');

function linkNames() {
  if (!existsSync(LINKS)) return [];
  return readdirSync(LINKS).flatMap((name) =>
    name.startsWith('@') ? readdirSync(join(LINKS, name)).map((inner) => `${name}/${inner}`) : name,
  );
}

/**
 * The build asks for each package that it leaves out by the name of a link, such as `pdfkit-d5967b64ee09fcf0`, and npm
 * packs no links. With their real names Node finds them wherever npm put them, and the installed copy can be read-only.
 */
function nameExternalPackages() {
  const names = linkNames().map((link) => {
    const name = link.replace(/-[\da-f]{16}$/, '');
    if (realpathSync(join(LINKS, link)) !== realpathSync(join(ROOT, 'node_modules', name))) {
      throw new Error(`The build uses a nested copy of ${name}, which an installed Rumbo would not find.`);
    }
    return [link, name];
  });
  for (const file of readdirSync(SERVER, { recursive: true }).filter((path) => path.endsWith('.js'))) {
    const built = readFileSync(join(SERVER, file), 'utf8');
    const renamed = names.reduce((code, [link, name]) => code.replaceAll(`"${link}`, `"${name}`), built);
    if (renamed !== built) writeFileSync(join(SERVER, file), renamed);
  }
}

// npm also runs `prepare` after every install in a checkout, which must stay quick. It sets this variable only when
// it takes the folder as a package: for `npm pack`, and for an install from git.
const { npm_package_resolved: packing, ...env } = process.env;

if (packing) {
  // Progress goes to stderr, to leave stdout to `npm pack`, which prints the tarball's name there.
  const { status } = spawnSync(process.execPath, ['scripts/rumbo.mjs', 'build'], { cwd: ROOT, env, stdio: [0, 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  nameExternalPackages();
}
