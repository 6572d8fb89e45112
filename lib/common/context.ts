export type Actor = 'visitor' | 'admin' | 'stripe' | 'system';

/** Who is acting, and when. Domain code is handed both. */
export type Context = { actor: Actor; now: Date };
