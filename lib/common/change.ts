/** To one decimal. From nothing there is no ratio, so any rise reads as 100 and any fall as −100. */
export function percentChange(before: number, after: number): number {
  if (before === 0) return Math.sign(after) * 100;
  return Math.round(((after - before) / Math.abs(before)) * 1000) / 10;
}
