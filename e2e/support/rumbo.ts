import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return String(port);
}

/** Runs the real command in `folder`, with no settings but those given, on a server in an odd zone. */
export function rumbo(command: string, folder: string, settings: Record<string, string | undefined> = {}) {
  const { PATH, HOME, TMPDIR } = process.env;
  const child = spawn(process.execPath, [join(__dirname, '../../scripts/rumbo.mjs'), command], {
    cwd: folder,
    env: { PATH, HOME, TMPDIR, TZ: 'Pacific/Chatham', ...settings },
  });
  let output = '';
  const exited = once(child, 'close').then(([status]) => ({ status, output }));
  const ready = new Promise<string>((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => (output += text).includes('Ctrl-C') && resolve(output));
    }
  });
  return {
    exited,
    output: () => output,
    /** Resolves with what it printed, once it serves. */
    ready: () => Promise.race([ready, exited.then(() => Promise.reject(new Error(`Rumbo stopped:\n${output}`)))]),
    stop: (signal: NodeJS.Signals = 'SIGINT') => (child.kill(signal), exited),
  };
}

export function passwordIn(output: string) {
  return /Contraseña: +(\S+)/.exec(output)?.[1];
}
