export const POLL = { refetchInterval: 60_000 };
