export const CURRENCY = 'usd';

/** Null when the amount is not a whole number of cents. */
export function dollarsToCents(dollars: number): number | null {
  const cents = Math.round(dollars * 100);
  return cents / 100 === dollars ? cents : null;
}

export function centsToDollars(cents: number): number {
  return cents / 100;
}

/**
 * Cents from an amount as people type it: `1997`, `1,997.50`, `1.997,50` or `$ 1 997 USD`. Null if it is not one.
 * A price has at most two decimals, so a separator before three digits always groups thousands.
 */
export function parseDollars(typed: string): number | null {
  const amount = typed.replace(/usd|us\$|\$/gi, '').trim();
  const found = /^(\d{1,9}|[1-9]\d{0,2}([.,\s])\d{3}(?:\2\d{3})?)(?:([.,])(\d{1,2}))?$/.exec(amount);
  if (!found) return null;
  const [, whole = '', grouping, point, decimals = ''] = found;
  if (grouping && grouping === point) return null;
  return Number(whole.replace(/\D/g, '')) * 100 + Number(decimals.padEnd(2, '0'));
}
