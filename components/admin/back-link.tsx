import { ArrowLeft } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';

export function BackLink({ href, children }: { href: string; children: string }): ReactElement {
  return (
    <Link
      href={href}
      prefetch={false}
      className="-mt-2 mb-1 flex h-8 w-fit items-center gap-1.5 text-[13px] text-muted hover:text-ink"
    >
      <ArrowLeft className="size-3.5" />
      {children}
    </Link>
  );
}
