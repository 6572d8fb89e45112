// What a tab remembers until it is closed. A browser may block this storage, and everything works without it.

type Key = 'buyer' | 'leadList' | 'origin' | 'programme' | 'siteDraft';

export function recall<Value>(key: Key): Value | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null') as Value | null;
  } catch {
    return null;
  }
}

export function remember(key: Key, value: object): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Blocked or full.
  }
}

/** The details that a purchase was begun with, which spare the buyer retyping them to book. */
export type RememberedBuyer = { name: string; email: string; phone: string; phoneCountry: string };
