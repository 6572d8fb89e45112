import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { PoolClient } from 'pg';
import { DAY, HOUR, MINUTE } from '@/lib/common/time';
import { queueDueReminders } from '@/lib/domain/appointments/reminders';
import { checkWithStripe } from '@/lib/domain/payments/check-with-stripe';
import { obtainSiteMark } from '@/lib/domain/payments/recover';
import { verifyBackup } from '@/lib/platform/backup/file';
import { load } from '@/lib/platform/backup/load';
import { readMigration, shippedMigrations } from '@/lib/platform/migrate';
import { openQueue } from '@/lib/platform/open-queue';
import { db, now, runtime } from '@/lib/platform/runtime';
import { temporaryFolder } from '@/lib/testing/databases';
import { automate, mailStep, runAutomations, waitStep } from '@/lib/testing/jest/automations';
import { slotAt } from '@/lib/testing/jest/factories';
import { beginInstalment, buy, offerLink, payByHand, payIntent, programmeOf } from '@/lib/testing/jest/money';
import { ANA, asOwner, beginCheckout, bookSlot, call, enquire } from '@/lib/testing/jest/requests';
import { withSite } from '@/lib/testing/jest/site';
import { checkAfterRestore, settleRestore } from './after-restore';
import { backUpIfDue, backUpTo } from './commands';

const site = withSite();
let folder: ReturnType<typeof temporaryFolder>;
let file: string;

beforeEach(async () => {
  folder = temporaryFolder();
  file = join(folder.path, 'copia.rumbo');
  site.configure({ DATA_DIR: folder.path });
  await obtainSiteMark();
});
afterEach(() => folder.remove());

async function withConnection(work: (client: PoolClient) => Promise<unknown>) {
  const client = await runtime().pool.connect();
  await work(client).finally(() => client.release());
}

/** As the command does it. The queue's tables go with the rest, and opening it makes them again. */
async function restore(afterLoading?: (client: PoolClient) => Promise<unknown>) {
  await withConnection((client) => load(client, file, now()).then(() => afterLoading?.(client)));
  await (await openQueue(runtime().pool, runtime().log)).stop({ graceful: false });
}

async function everyRow() {
  const { pool } = runtime();
  const tables = await pool.query(
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' AND tablename NOT IN ('_prisma_migrations', 'admin_sessions')`,
  );
  const rows: Record<string, unknown[]> = {};
  for (const { name } of tables.rows) {
    rows[name] = (
      await pool.query(
        `SELECT own::text AS row FROM ${name} own ${name === 'settings' ? "WHERE key NOT IN ('restore', 'backups')" : ''} ORDER BY 1`,
      )
    ).rows;
  }
  return rows;
}

test('a downloaded backup brings back every row and upload, and its mailed links, but no login', async () => {
  const owner = await asOwner();
  await enquire({ message: 'Línea\ttab\nsalto\u2028otro \\ "comillas" 🙂' });
  const booking = (await bookSlot(await slotAt('2027-01-20'))).data;
  await buy(site);
  await offerLink(owner);
  await automate('lead.tagged', [waitStep(5)]);
  await owner('POST /api/boards', { name: 'Tablero' });
  await db().image.create({
    data: { name: 'a.webp', bytes: Uint8Array.from({ length: 300_000 }, (_, index) => index), uploadedAt: now() },
  });
  const { token } = await programmeOf(owner);
  const before = await everyRow();
  const download = await owner('POST /api/backups/download');
  expect(download.headers.get('content-disposition')).toBe(
    'attachment; filename="rumbo-2027-01-04T120000Z-manual.rumbo"',
  );
  expect(readdirSync(folder.path)).toEqual([]);
  writeFileSync(file, download.bytes);

  await enquire({ email: 'despues@example.com' });
  await restore();
  expect(await everyRow()).toEqual(before);
  expect((await owner('GET /api/leads')).status).toBe(401);
  runtime().secret = 'another secret, as on another machine';
  expect((await call(`GET /api/appointments/${booking.id}?token=${booking.token}`)).status).toBe(200);
  expect((await call(`GET /api/programme?token=${token}`)).status).toBe(200);
  expect((await enquire({ email: 'nueva@example.com' })).status).toBe(200);
});

test('a damaged, cut, foreign or newer file is refused, and a failed load changes nothing', async () => {
  await enquire();
  await backUpTo(file, now());
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const good = readFileSync(file);
  const edited = (edit: (text: string) => string) => gzipSync(edit(gunzipSync(good).toString()));
  const flipped = (at: number) => good.map((byte, index) => (index === at ? byte ^ 1 : byte));
  const damaged = [
    Buffer.alloc(0),
    Buffer.from('nombre,correo\n'),
    gzipSync('null\n'),
    good.subarray(0, -1),
    good.subarray(0, 500),
  ];
  damaged.push(...[200, good.length - 6].map((at) => Buffer.from(flipped(at))));
  damaged.push(
    edited((text) => text.replace(/^enquiries\t.*\n/m, '')),
    edited((text) => text.replace(/.*\n$/, '')),
  );
  for (const bytes of damaged) {
    writeFileSync(file, bytes);
    await expect(verifyBackup(file)).rejects.toThrow('dañado');
  }
  for (const edit of [
    (text: string) => text.replace('"version":1', '"version":2'),
    (text: string) => text.replace('"],"sequences"', '","9999_future"],"sequences"'),
  ]) {
    writeFileSync(file, edited(edit));
    await expect(verifyBackup(file)).rejects.toThrow('más nueva');
  }
  await expect(verifyBackup(`${file}.no`)).rejects.toThrow('ENOENT');

  const before = await everyRow();
  writeFileSync(
    file,
    edited((text) => text.replace(/^enquiries\t/m, 'unknown\t')),
  );
  await expect(restore()).rejects.toThrow();
  expect(await everyRow()).toEqual(before);
});

test('a backup from before later migrations opens through them', async () => {
  const [earlier, later] = [shippedMigrations().slice(0, 6), shippedMigrations().slice(6)];
  await enquire();
  await backUpTo(file, now());
  writeFileSync(
    file,
    gzipSync(
      gunzipSync(readFileSync(file))
        .toString()
        .replace(
          /"migrations":.*?"sequences":\{.*?\}/,
          `"migrations":${JSON.stringify(earlier)},"sequences":{"leads_id_seq":"9000"}`,
        ),
    ),
  );
  await restore(async (client) => {
    for (const name of later) {
      await client.query(readMigration(name));
      await client.query(
        "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ($1, '', $1, now())",
        [name],
      );
    }
  });
  expect((await (await asOwner())('GET /api/leads')).data).toMatchObject([ANA]);
});

test('a restore replays nothing: overdue mail and runs wait for the owner, and later reminders still go', async () => {
  const { runs } = await automate('lead.created', [waitStep(60), mailStep('Automático')]);
  await bookSlot(await slotAt('2027-01-06'));
  await runAutomations();
  await backUpTo(file, now());
  site.wait(30 * HOUR);
  await restore();
  await settleRestore(now());
  await runAutomations();
  expect(await site.mailTo(ANA.email)).toEqual([]);
  expect(await runs()).toMatchObject([{ status: 'failed', canRetry: true }]);

  const owner = await asOwner();
  const held = (await owner('GET /api/today')).data.filter(
    ({ kind, title }: never) => kind === 'held' && title === ANA.email,
  );
  expect(held).toHaveLength(2);
  await owner(`POST /api/mails/${held[1].entityId}/resend`);
  site.setTime('2027-01-06T13:30:00Z');
  await settleRestore(now());
  await queueDueReminders(now());
  expect((await site.mailTo(ANA.email)).map(({ subject }) => subject.split(':')[0])).toEqual([
    'Cita confirmada',
    'Recordatorio de tu cita',
  ]);
});

test('payments made after the backup come back from Stripe, once, and no receipt number is used again', async () => {
  const sale = await offerLink(await asOwner());
  const begun = await beginCheckout({ email: 'empezo@example.com' });
  await backUpTo(file, now());
  site.wait(MINUTE);
  await payIntent(site, begun.clientSecret);
  await payIntent(site, (await beginInstalment(sale.token)).data.clientSecret);
  await buy(site, { name: 'Luis Paz', email: 'luis@example.com' });
  await beginCheckout({ email: 'dudoso@example.com' });
  await payByHand(await asOwner(), { email: 'efectivo@example.com' });
  const foreign = site.stripe.account.createIntent(5000, 'usd', { rumbo_checkout: '1', rumbo_site: 'another' });
  site.stripe.account.confirm(foreign.id, 'succeed');

  site.wait(MINUTE);
  await restore();
  // Restored once more, two hours on, from a backup made before Stripe could be asked.
  site.wait(2 * HOUR);
  await backUpTo(file, now());
  await restore();
  await settleRestore(now());
  expect([await checkAfterRestore(now()), await checkAfterRestore(now())]).toEqual([2, 0]);
  await checkWithStripe(now());
  const payments = await db().payment.findMany({ orderBy: { receiptNumber: 'asc' }, include: { sale: true } });
  expect(payments).toMatchObject([
    { receiptNumber: 2003, saleId: sale.id, sale: { balanceCents: 66_666 }, needsReview: false },
    { receiptNumber: 2004, name: 'Luis Paz', amountCents: 99_700, leadId: expect.any(Number) },
    { receiptNumber: 2005, email: 'empezo@example.com' },
  ]);
  expect(site.stripe.account.intents.at(-2)!.status).toBe('requires_payment_method');
  expect(await site.mailTo('luis@example.com')).toEqual([]);
  await buy(site, { email: 'nueva@example.com' });
  expect(await site.mailTo('nueva@example.com')).toHaveLength(1);
});

test('one backup a day, fourteen kept; "Hoy" tells of a failure, and of a week with none taken away', async () => {
  const warnings = async () => (await (await asOwner())('GET /api/today')).data.map(({ title }: never) => title);
  const backups = join(folder.path, 'backups');
  await Promise.all([backUpIfDue(now()), backUpIfDue(now())]);
  site.wait(23 * HOUR);
  await backUpIfDue(now());
  expect([readdirSync(backups), await warnings()]).toEqual([['rumbo-2027-01-04T120000Z-diaria.rumbo'], []]);
  for (let day = 10; day < 30; day++) writeFileSync(join(backups, `rumbo-2026-12-${day}T120000Z-diaria.rumbo`), '');
  writeFileSync(join(backups, 'rumbo-2026-01-01T120000Z-manual.rumbo'), '');
  site.wait(7 * DAY);
  await backUpIfDue(now());
  expect(readdirSync(backups)).toHaveLength(15);
  expect(readdirSync(backups).sort().slice(0, 2)).toEqual([
    'rumbo-2026-01-01T120000Z-manual.rumbo',
    'rumbo-2026-12-18T120000Z-diaria.rumbo',
  ]);

  writeFileSync(file, '');
  site.configure({ DATA_DIR: folder.path, BACKUP_DIR: join(file, 'dentro') });
  site.wait(DAY);
  await expect(backUpIfDue(now())).rejects.toThrow('No se puede escribir');
  expect(await warnings()).toEqual(['La copia diaria falló', 'Descarga una copia']);
  site.configure({ DATA_DIR: folder.path });
  site.wait(HOUR);
  await backUpIfDue(now());
  await (
    await asOwner()
  )('POST /api/backups/download');
  expect(await warnings()).toEqual([]);
});
