import { DEMO_STRIPE_PATH } from '@/lib/common/addresses';
import { runtime } from '@/lib/platform/runtime';

/** What a page needs to load Stripe.js. The key is empty until Stripe is set up. */
export function readGateway(): { publishableKey: string; standInScript?: string } {
  const { settings, mode } = runtime();
  return {
    publishableKey: settings.stripe?.publishableKey ?? '',
    standInScript: mode === 'demo' ? `${DEMO_STRIPE_PATH}/stripe.js` : undefined,
  };
}
