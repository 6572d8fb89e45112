import { DEFAULT_CONTENT } from '@/lib/domain/site/defaults';
import { db } from '@/lib/platform/runtime';

/** Adds the two packages that a new site starts with, and leaves existing ones as they are. */
export async function ensurePackages(): Promise<void> {
  const data = Object.entries(DEFAULT_CONTENT.packages).map(([key, item], index) => ({
    key,
    ...item,
    position: index + 1,
  }));
  await db().package.createMany({ data, skipDuplicates: true });
}
