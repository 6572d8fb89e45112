'use client';

import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { IntlProvider } from 'next-intl';
import { type ReactElement, type ReactNode, useState } from 'react';
import { hasCode } from '@/lib/client/api';
import { leaveBackOffice } from '@/lib/client/login-hint';
import type { Messages } from '@/lib/i18n/messages';

function createQueryClient(): QueryClient {
  const onError = (error: Error): void => {
    if (hasCode(error, 'unauthorized')) leaveBackOffice();
  };
  return new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: {
      // Nothing outlives its screen, so opening one always shows what visitors have done meanwhile.
      queries: { retry: false, refetchOnWindowFocus: false, staleTime: Infinity, gcTime: 0, networkMode: 'always' },
      mutations: { networkMode: 'always' },
    },
  });
}

type Props = { zone: string; messages: Partial<Messages>; children: ReactNode };

export function Providers({ zone, messages, children }: Props): ReactElement {
  const [client] = useState(createQueryClient);
  return (
    <IntlProvider locale="es" timeZone={zone} messages={messages}>
      <QueryClientProvider client={client}>{children}</QueryClientProvider>
    </IntlProvider>
  );
}
