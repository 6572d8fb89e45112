/** A copy in which the entry at `from` stands at `to`. */
export function moveEntry<Entry>(entries: Entry[], from: number, to: number): Entry[] {
  const copy = [...entries];
  copy.splice(to, 0, ...copy.splice(from, 1));
  return copy;
}

/** One line of details, without those that are missing. */
export function joined(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}
