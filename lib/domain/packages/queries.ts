import type { Package } from '@/lib/platform/prisma/client';
import { db } from '@/lib/platform/runtime';

export type { Package };

export function listPackages(): Promise<Package[]> {
  return db().package.findMany({ orderBy: { position: 'asc' } });
}

/** By key when there is one, else by name. */
export function findPackage({ key, name }: { key?: string; name?: string }): Promise<Package | null> {
  return db().package.findFirst({ where: key ? { key } : { name: name ?? '' } });
}
