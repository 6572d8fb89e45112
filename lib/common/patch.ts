// A patch has a document's shape and only what changes. Objects merge; lists are replaced whole.

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Only the keys that `base` has are taken, so a patch can neither add fields nor nest deeper. */
export function applyPatch(base: unknown, patch: unknown): unknown {
  if (patch === undefined) return base;
  if (!isRecord(base) || !isRecord(patch)) return patch;
  return Object.fromEntries(Object.entries(base).map(([key, value]) => [key, applyPatch(value, patch[key])]));
}

function differs(before: unknown, after: unknown): boolean {
  if (!Array.isArray(before) || !Array.isArray(after))
    return isRecord(before) && isRecord(after) ? Object.keys(patchBetween(before, after)).length > 0 : before !== after;
  return before.length !== after.length || before.some((item, index) => differs(item, after[index]));
}

export function patchBetween(before: Record<string, unknown>, after: Record<string, unknown>): Record<string, unknown> {
  const changed = Object.entries(after).filter(([key, value]) => differs(before[key], value));
  return Object.fromEntries(
    changed.map(([key, value]) => {
      const old = before[key];
      return [key, isRecord(old) && isRecord(value) ? patchBetween(old, value) : value];
    }),
  );
}
