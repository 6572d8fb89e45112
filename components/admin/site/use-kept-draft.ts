import { useEffect } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { recall, remember } from '@/lib/client/tab-memory';
import { applyPatch, patchBetween } from '@/lib/common/patch';
import type { SiteContent } from '@/lib/domain/site/schema';

/** Keeps unpublished changes for as long as the tab lives, through a reload, another screen or a new login. */
export function useKeptDraft({ reset, subscribe }: UseFormReturn<SiteContent>, saved: SiteContent): void {
  useEffect(() => {
    const draft = recall<object>('siteDraft') ?? {};
    if (Object.keys(draft).length > 0) reset(applyPatch(saved, draft) as SiteContent, { keepDefaultValues: true });
    return subscribe({
      formState: { values: true },
      callback: ({ values }) => remember('siteDraft', patchBetween(saved, values)),
    });
  }, [reset, subscribe, saved]);
}

export function forgetDraft(): void {
  remember('siteDraft', {});
}
