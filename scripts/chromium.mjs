import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell comes first: it runs the browser tests in about two thirds of the time.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_APPS = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
const succeeds = (command, ...args) =>
  spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }).status ===
  0;

async function findChromium() {
  const { chromium } = await import('@playwright/test');
  const candidates = [...NAMES.flatMap(onPath), ...MAC_APPS, chromium.executablePath()];
  // Ubuntu's `chromium-browser` may be only a note that says to install a snap.
  return candidates.find((path) => existsSync(path) && spawnSync(path, ['--version']).status === 0);
}

/** The system's package where we may install it, and otherwise Playwright's own download. */
export async function ensureChromium() {
  let found = process.env.CHROMIUM_PATH || (await findChromium());
  if (!found && process.getuid() === 0 && onPath('apt-get').some(existsSync)) {
    console.log('Installing Chromium with apt-get');
    if (succeeds('apt-get', 'update', '-qq'))
      succeeds('apt-get', 'install', '-y', '-qq', '--no-install-recommends', NAMES[0]);
    found = await findChromium();
  }
  if (!found && succeeds('npx', 'playwright', 'install', 'chromium')) found = await findChromium();
  if (!found) throw new Error('Chromium could not be installed. Install it, or name a browser in CHROMIUM_PATH.');
  return found;
}
