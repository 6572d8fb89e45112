// Hosts PGlite on its own thread, so that a query never stalls the web server and a killed process leaves nothing behind.
import { existsSync, renameSync, rmSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { createDatabase, openDurably } from './durable';

export type ThreadData = { folder: string; socketPath: string };

async function host({ folder, socketPath }: ThreadData): Promise<void> {
  if (!existsSync(folder)) {
    // Made aside and then moved, so that an interrupted first start leaves no half-made database.
    const draft = `${folder}.new`;
    rmSync(draft, { recursive: true, force: true });
    await createDatabase(draft);
    renameSync(draft, folder);
  }
  const database = await openDurably(folder);
  rmSync(socketPath, { force: true });
  // One client at a time uses it; the spare places let a reconnection overlap the close before it.
  const server = new PGLiteSocketServer({ db: database, path: socketPath, maxConnections: 4 });
  await server.start();

  parentPort?.once('message', async () => {
    await server.stop();
    await database.close();
    parentPort?.postMessage('closed');
  });
  parentPort?.postMessage('ready');
}

void host(workerData as ThreadData);
