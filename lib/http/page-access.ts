import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { cache } from 'react';
import type { Login } from '@/lib/domain/admin/queries';
import { now } from '@/lib/platform/runtime';
import { readLogin } from './session';

export const currentLogin = cache(async (): Promise<Login | null> => readLogin(await headers(), now()));

/** Every admin page calls this itself: middleware and layouts can both be skipped. */
export async function requireAdmin(): Promise<Login> {
  return (await currentLogin()) ?? redirect('/admin');
}
