import type { ComponentProps, ReactElement } from 'react';
import { useHydrated } from '@/lib/client/browser';
import { Button } from './button';

type Props = ComponentProps<typeof Button> & { busy: boolean; busyLabel: string };

export function SubmitButton({ busy, busyLabel, disabled, children, ...props }: Props): ReactElement {
  const hydrated = useHydrated();
  return (
    <Button type="submit" disabled={disabled || busy || !hydrated} {...props}>
      {busy ? busyLabel : children}
    </Button>
  );
}
