import type { ReactElement, ReactNode } from 'react';
import { Shell } from '@/components/admin/shell/shell';
import { publishedSite } from '@/lib/http/published';
import { requireAdmin } from '@/lib/http/page-access';
import { runtime } from '@/lib/platform/runtime';

export default async function ShellLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  await requireAdmin();
  const { wordmark } = await publishedSite();
  return (
    <Shell wordmark={wordmark} isDemo={runtime().mode === 'demo'}>
      {children}
    </Shell>
  );
}
