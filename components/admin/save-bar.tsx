import { useMessages } from 'next-intl';
import { type ReactElement, useEffect } from 'react';
import { Button } from '@/components/ui/button';

type Props = { isUnsaved: boolean; action: string; busy?: boolean; onSave: () => unknown; onDiscard: () => void };

/** Stays in view under a long form, and asks before the page is left with changes in it. */
export function SaveBar({ isUnsaved, action, busy, onSave, onDiscard }: Props): ReactElement {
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

  return (
    <div className="sticky bottom-0 z-10 -mx-4 -mb-6 flex items-center justify-end gap-2 border-t bg-white px-4 py-3 md:-mx-8 md:px-8">
      <p role="status" className="mr-auto text-[13px] text-muted max-sm:sr-only">
        {isUnsaved ? text.unsaved : text.saved}
      </p>
      {isUnsaved && (
        <Button variant="ghost" onClick={onDiscard}>
          {text.discard}
        </Button>
      )}
      <Button disabled={!isUnsaved || busy} onClick={onSave}>
        {action}
      </Button>
    </div>
  );
}
