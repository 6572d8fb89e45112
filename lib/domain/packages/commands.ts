import catalogue from '@/lib/i18n/es/packages.json';
import { db } from '@/lib/platform/runtime';

/** Adds the two packages that a new site starts with, and leaves existing ones as they are. */
export async function ensurePackages(): Promise<void> {
  await db().package.createMany({
    data: [
      { key: 'inicio', ...catalogue.inicio, priceCents: 99_700, position: 1 },
      { key: 'escala', ...catalogue.escala, priceCents: 199_700, position: 2 },
    ],
    skipDuplicates: true,
  });
}
