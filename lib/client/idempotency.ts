import { useState } from 'react';

/** One key for as long as a form is open, so that sending it again does nothing twice. `randomUUID` needs HTTPS. */
export function useIdempotencyKey(): string {
  return useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'))[0];
}
