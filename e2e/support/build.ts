import { execFileSync } from 'node:child_process';
import { ensureChromium } from '../../scripts/chromium.mjs';

/** Once, before any test's clock starts. Workers inherit the environment. */
export default async function build() {
  process.env.CHROMIUM_PATH = await ensureChromium();
  execFileSync(process.execPath, ['scripts/rumbo.mjs', 'build'], { stdio: 'inherit' });
}
