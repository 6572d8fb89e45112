'use client';

import type { ReactElement, ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { api } from '@/lib/client/api';

/** Only a press marks the participant as joined: mail scanners open the page too. Failing to never keeps them out. */
export function JoinButton({
  url,
  token,
  children,
}: {
  url: string;
  token?: string;
  children: ReactNode;
}): ReactElement {
  function mark(): void {
    if (token)
      api('POST /api/meeting-participants/join', { body: { token } }, { keepalive: true }).catch(() => undefined);
  }
  return (
    <ButtonLink href={url} onClick={mark} onAuxClick={({ button }) => button === 1 && mark()}>
      {children}
    </ButtonLink>
  );
}
