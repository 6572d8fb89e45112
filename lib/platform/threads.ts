import { join } from 'node:path';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { AppError, type ErrorCode, errorProperty } from '@/lib/common/errors';

const ROOT = join(__dirname, '..', '..');

/** Runs `code` on a new thread, where `entry` is the TypeScript module at that path from the project's root. */
export function startThread(path: string, code: string, options: WorkerOptions): Worker {
  const [loader, entry] = ['scripts/load-typescript.cjs', path].map((file) => JSON.stringify(join(ROOT, file)));
  // Otherwise the loader's compiler is a child process that nobody waits for once the thread has ended.
  const prelude = `process.env.ESBUILD_WORKER_THREADS = '0'; require(${loader});`;
  return new Worker(`${prelude} const entry = require(${entry}); ${code}`, { ...options, eval: true });
}

/** An exported function that takes and returns plain data, and what to say if it needs too much time or memory. */
export type Task = { path: string; name: string; timeoutMs: number; tooHeavy: string };

const HEAP_MB = 1024;

// An error loses its own properties on the way out of a thread, so a refusal travels as data.
const RUN_TASK = `
  const { parentPort, workerData: { name, input } } = require('node:worker_threads');
  (async () => entry[name](input))().then(
    (result) => parentPort.postMessage({ result }),
    (error) => {
      if (error.name !== 'AppError') throw error;
      parentPort.postMessage({ refusal: { code: error.code, message: error.message } });
    },
  );`;

type Outcome<Result> = { result: Result; refusal?: { code: ErrorCode; message: string } };

/** For reading a large or hostile file, which on the main thread would stall every visitor. */
export function runInThread<Result>({ path, name, timeoutMs, tooHeavy }: Task, input: unknown): Promise<Result> {
  const resourceLimits = { maxOldGenerationSizeMb: HEAP_MB };
  const thread = startThread(path, RUN_TASK, { workerData: { name, input }, resourceLimits });
  let timer: NodeJS.Timeout;
  return new Promise<Result>((resolve, reject) => {
    const giveUp = (): void => reject(new AppError('invalid', tooHeavy));
    timer = setTimeout(giveUp, timeoutMs);
    thread.once('message', ({ result, refusal }: Outcome<Result>) =>
      refusal ? reject(new AppError(refusal.code, refusal.message)) : resolve(result),
    );
    thread.once('error', (error) =>
      errorProperty(error, 'code') === 'ERR_WORKER_OUT_OF_MEMORY' ? giveUp() : reject(error),
    );
  }).finally(() => {
    clearTimeout(timer);
    void thread.terminate();
  });
}
