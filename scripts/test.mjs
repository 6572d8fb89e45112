// The whole suite, from a fresh clone: Jest, then Playwright against the production build.
import { spawnSync } from 'node:child_process';
import { ensureChromium } from './chromium.mjs';
import { prepare, ROOT } from './prepare.mjs';

function run(command, ...args) {
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

await prepare();
process.env.CHROMIUM_PATH = await ensureChromium();
run('npx', 'jest');
run('npx', 'playwright', 'test');
