import Link from 'next/link';
import type { ReactElement } from 'react';
import type { Reply } from '@/lib/client/api';

export type Activity = Reply<'GET /api/activity-log'>['data'][number];

export function ActivityLine({ action, entityName, href, onOpen }: Activity & { onOpen?: () => void }): ReactElement {
  const words = (
    <>
      {action}
      {entityName && <b className="font-medium"> · {entityName}</b>}
    </>
  );
  return href ? (
    <Link
      href={href}
      prefetch={false}
      onClick={onOpen}
      className="-outline-offset-2 after:absolute after:inset-0 hover:underline"
    >
      {words}
    </Link>
  ) : (
    words
  );
}
