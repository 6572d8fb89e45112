import { defineConfig } from 'prisma/config';

export default defineConfig({
  schema: 'prisma/schema',
  migrations: { path: 'prisma/migrations' },
  // `prisma generate` needs no database; the launcher passes the address when it migrates.
  datasource: { url: process.env.DATABASE_URL ?? 'postgresql://localhost/unset' },
});
