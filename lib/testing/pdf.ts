import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const READ = `
  const { extractText } = await import('unpdf');
  const bytes = new Uint8Array(require('node:fs').readFileSync(0));
  console.log(JSON.stringify(await extractText(bytes, { mergePages: true })));`;

/** What PDF.js reads in a file. It runs in a process of its own, because Jest cannot load it. */
export function readPdf(file: Buffer): { totalPages: number; text: string } {
  const options = { input: file, encoding: 'utf8', cwd: join(__dirname, '../..') } as const;
  const { stdout, stderr, status } = spawnSync(process.execPath, ['-e', `(async () => {${READ}})()`], options);
  if (status !== 0) throw new Error(stderr);
  const { totalPages, text } = JSON.parse(stdout.trim().split('\n').at(-1) ?? '') as {
    totalPages: number;
    text: string;
  };
  return { totalPages, text: text.replace(/\s+/g, ' ') };
}
