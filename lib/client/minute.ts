import { useEffect, useState } from 'react';

/** The present, renewed often enough for a clock that shows minutes. Only for what the server never renders. */
export function useMinute(): Date {
  const [present, setPresent] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setPresent(new Date()), 15_000);
    return (): void => clearInterval(timer);
  }, []);
  return present;
}
