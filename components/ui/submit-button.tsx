import { type ComponentProps, type ReactElement, useEffect, useRef } from 'react';
import { useHydrated } from '@/lib/client/browser';
import { Button } from './button';

type Props = ComponentProps<typeof Button> & { busy: boolean; busyLabel: string };

export function SubmitButton({ busy, busyLabel, disabled, children, ...props }: Props): ReactElement {
  const hydrated = useHydrated();
  const button = useRef<HTMLButtonElement>(null);
  const wasBusy = useRef(false);
  // Disabling a button drops its focus, so it takes it back unless something else has.
  useEffect(() => {
    if (wasBusy.current && !busy && document.activeElement === document.body)
      button.current?.focus({ preventScroll: true });
    wasBusy.current = busy;
  }, [busy]);
  return (
    <Button ref={button} type="submit" disabled={disabled || busy || !hydrated} {...props}>
      {busy ? busyLabel : children}
    </Button>
  );
}
