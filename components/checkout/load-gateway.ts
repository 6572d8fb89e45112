import type { Stripe } from '@stripe/stripe-js';
import { loadStripe } from '@stripe/stripe-js/pure';

/** `standInScript` is given only by the demo. */
export type Gateway = { publishableKey: string; standInScript?: string };

function loadScript(src: string): Promise<unknown> {
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror })),
  );
}

/** Null when Stripe.js cannot be loaded. Nothing is fetched from Stripe until this is called. */
export async function loadGateway({ publishableKey, standInScript }: Gateway): Promise<Stripe | null> {
  try {
    // `loadStripe` uses a `window.Stripe` that is already there.
    if (standInScript && !window.Stripe) await loadScript(standInScript);
    return await loadStripe(publishableKey, { locale: 'es' });
  } catch {
    return null;
  }
}
