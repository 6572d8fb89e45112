import { useMessages } from 'next-intl';
import { useEffect } from 'react';

/** Asks before the page is left with changes in it. */
export function useLeaveGuard(isUnsaved: boolean): void {
  const text = useMessages().admin.saveBar;
  useEffect(() => {
    if (!isUnsaved) return;
    const warn = (event: Event): void => event.preventDefault();
    const askFirst = (event: MouseEvent): void => {
      const leaves = (event.target as Element).closest('nav a[href]:not([target])');
      if (leaves && !window.confirm(text.leave)) event.preventDefault();
    };
    window.addEventListener('beforeunload', warn);
    document.addEventListener('click', askFirst, true);
    return (): void => {
      window.removeEventListener('beforeunload', warn);
      document.removeEventListener('click', askFirst, true);
    };
  }, [isUnsaved, text.leave]);
}
