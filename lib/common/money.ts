export const CURRENCY = 'usd';

/** Null when the amount is not a whole number of cents. */
export function dollarsToCents(dollars: number): number | null {
  const cents = Math.round(dollars * 100);
  return cents / 100 === dollars ? cents : null;
}

export function centsToDollars(cents: number): number {
  return cents / 100;
}
