/** To one decimal. From nothing there is no ratio, so any rise reads as 100 and any fall as −100. */
export function percentChange(before: number, after: number): number {
  if (before === 0) return Math.sign(after) * 100;
  return Math.round(((after - before) / Math.abs(before)) * 1000) / 10;
}

/** To one decimal, and 0 of nothing. */
export function percentOf(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.round((part / whole) * 1000) / 10;
}
