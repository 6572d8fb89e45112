import type { ReactElement, ReactNode } from 'react';
import { Shell } from '@/components/admin/shell/shell';
import { getSiteIdentity } from '@/lib/domain/site/queries';
import { requireAdmin } from '@/lib/http/page-access';
import { runtime } from '@/lib/platform/runtime';

export default async function ShellLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  await requireAdmin();
  const { wordmark } = await getSiteIdentity();
  return (
    <Shell wordmark={wordmark} isDemo={runtime().mode === 'demo'}>
      {children}
    </Shell>
  );
}
