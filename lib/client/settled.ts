import { useEffect, useState } from 'react';

export const TYPING_PAUSE_MS = 250;

/** The value as it was at the last pause in its changes. It is compared as JSON. */
export function useSettled<Value>(value: Value): Value {
  const json = JSON.stringify(value);
  const [settled, setSettled] = useState(json);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(json), TYPING_PAUSE_MS);
    return (): void => clearTimeout(timer);
  }, [json]);
  return JSON.parse(settled) as Value;
}
