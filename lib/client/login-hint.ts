// A hint only: it opens nothing, and exists so that logging out closes the other tabs.
const KEY = 'adminLoggedIn';

function withStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(window.localStorage);
  } catch {
    // A browser may block storage. The session cookie still decides.
    return undefined;
  }
}

export function setLoginHint(): void {
  withStorage((storage) => storage.setItem(KEY, 'true'));
}

export function isLoginHintGone(): boolean {
  return withStorage((storage) => storage.getItem(KEY)) === null;
}

/** A full navigation, so that nothing the back office had loaded stays in memory. */
export function leaveBackOffice(): void {
  withStorage((storage) => storage.removeItem(KEY));
  window.location.replace('/admin');
}
