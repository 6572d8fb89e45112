import { X } from 'lucide-react';
import { useMessages } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { IconButton } from '@/components/ui/icon-button';
import { WELCOME_KEY, withStorage } from '@/lib/client/login-hint';

/** To be mounted in the browser only. */
export function Welcome(): ReactNode {
  const { dashboard, common } = useMessages();
  const [isShown, setShown] = useState(() => !withStorage(() => sessionStorage.getItem(WELCOME_KEY)));
  useEffect(() => withStorage(() => sessionStorage.setItem(WELCOME_KEY, 'true')), []);
  return (
    isShown && (
      <div className="mb-4 flex items-center justify-between gap-3 rounded-xl bg-brand-tint py-1.5 pr-1.5 pl-4">
        <p className="py-1">
          <b className="font-semibold">{dashboard.welcome.title}</b> {dashboard.welcome.text}
        </p>
        <IconButton label={common.close} Icon={X} onClick={() => setShown(false)} />
      </div>
    )
  );
}
