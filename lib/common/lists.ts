/** A copy in which the entry at `from` stands at `to`. */
export function moveEntry<Entry>(entries: Entry[], from: number, to: number): Entry[] {
  const copy = [...entries];
  copy.splice(to, 0, ...copy.splice(from, 1));
  return copy;
}
