import { parseDollars } from '@/lib/common/money';

/** What is not an amount is left for the schema to refuse. */
export function centsIn(typed: string): number {
  return parseDollars(typed) ?? NaN;
}

export function countIn(typed: string): number {
  return /^\s*\d+\s*$/.test(typed) ? Number(typed) : NaN;
}
