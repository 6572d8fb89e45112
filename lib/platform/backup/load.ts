// Replaces a database's content with a backup's, in one transaction: a failure or a kill leaves what was there.
import { createHash, randomUUID } from 'node:crypto';
import { type ClientBase, escapeIdentifier } from 'pg';
import { readMigration } from '../migrate';
import { openBackup } from './file';

const DROP_ALL = `
  DISCARD TEMP;
  DROP SCHEMA IF EXISTS pgboss CASCADE;
  DO $$ DECLARE statement text; BEGIN
    FOR statement IN
      SELECT format('DROP TABLE %I CASCADE', tablename) FROM pg_tables WHERE schemaname = current_schema()
      UNION ALL SELECT format('DROP TYPE %I CASCADE', typname) FROM pg_type
        WHERE typtype = 'e' AND typnamespace = current_schema()::regnamespace
      UNION ALL SELECT format('DROP FUNCTION IF EXISTS %s CASCADE', oid::regprocedure) FROM pg_proc
        WHERE pronamespace = current_schema()::regnamespace
          AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_proc.oid AND deptype = 'e')
    LOOP EXECUTE statement; END LOOP;
  END $$`;

/** As Prisma makes it, which then applies the migrations that are later than the backup. */
const MIGRATIONS_TABLE = `
  CREATE TABLE _prisma_migrations (
    id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
    migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

export async function applyMigrations(client: ClientBase, names: string[]): Promise<void> {
  await client.query(MIGRATIONS_TABLE);
  for (const name of names) {
    const sql = readMigration(name);
    await client.query(sql.replace(/^(BEGIN|COMMIT);$/gm, ''));
    await client.query(
      'INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count) VALUES ($1, $2, $3, now(), 1)',
      [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
    );
  }
}

export async function hasTables(client: ClientBase): Promise<boolean> {
  return (await client.query('SELECT FROM pg_tables WHERE schemaname = current_schema() LIMIT 1')).rowCount === 1;
}

async function lastReceiptIn(client: ClientBase): Promise<number> {
  if (!(await client.query("SELECT WHERE to_regclass('payments') IS NOT NULL")).rowCount) return 0;
  const { rows } = await client.query<{ last: number }>(`
    SELECT greatest(0, (SELECT max((to_jsonb(payments)->>'receipt_number')::int) FROM payments),
      (SELECT (value->>'receiptFloor')::int FROM settings WHERE key = 'restore')) AS last`);
  return rows[0]?.last ?? 0;
}

/**
 * It leaves the `restore` setting, by which the site knows to put the past behind it before it serves.
 * Receipts issued after the backup are unknown unless the replaced data has them, so the numbers skip a thousand, and one
 * more for each minute since: a later restore of the same file then starts higher still.
 */
export async function load(client: ClientBase, path: string, now: Date): Promise<void> {
  const { header, content } = await openBackup(path);
  await client.query('BEGIN');
  try {
    const replacedReceipt = await lastReceiptIn(client);
    await client.query(DROP_ALL);
    await applyMigrations(client, header.migrations);
    for await (const { table, rows } of content) {
      const name = escapeIdentifier(table);
      await client.query(`INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, $1)`, [
        `[${rows.join()}]`,
      ]);
    }
    for (const [name, value] of Object.entries(header.sequences))
      await client.query('SELECT setval($1, $2)', [escapeIdentifier(name), value]);

    const minutes = Math.max(0, Math.ceil((now.getTime() - Date.parse(header.createdAt)) / 60_000));
    const receiptFloor = Math.max(replacedReceipt, (await lastReceiptIn(client)) + 1000 + minutes);
    // If the backed-up site had itself been restored and Stripe not yet asked, that search is still owed.
    const owed = await client.query<{ since: string }>(
      "SELECT value->>'backupAt' AS since FROM settings WHERE key = 'restore' AND value->>'isChecked' = 'false'",
    );
    const note = {
      backupAt: owed.rows[0]?.since ?? header.createdAt,
      restoredAt: now.toISOString(),
      receiptFloor,
      isSettled: false,
      isChecked: false,
    };
    await client.query(
      "INSERT INTO settings VALUES ('restore', $1) ON CONFLICT (key) DO UPDATE SET value = excluded.value",
      [note],
    );
    await client.query('COMMIT');
  } catch (error) {
    await client.query('ROLLBACK');
    throw error;
  }
  await client.query('ANALYZE');
}
