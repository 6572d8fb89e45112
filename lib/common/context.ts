export type Actor = 'visitor' | 'admin' | 'stripe' | 'system';

/** Who is acting, and when. Domain code is handed both. */
export type Context = {
  actor: Actor;
  now: Date;
  /** For an automation's step: the automations that led to it, and whether a stranger set the first one off. */
  cause?: { chain: number[]; isByVisitor: boolean };
};
