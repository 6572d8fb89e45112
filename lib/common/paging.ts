export type Paging = { page?: number; pageSize?: number };
export type Paged<Row> = { data: Row[]; total?: number };
type Window = { skip?: number; take?: number };

export const DEFAULT_PAGE_SIZE = 25;

function windowOf({ page, pageSize }: Paging): Required<Window> | null {
  if (page === undefined && pageSize === undefined) return null;
  const take = pageSize ?? DEFAULT_PAGE_SIZE;
  return { skip: ((page ?? 1) - 1) * take, take };
}

/** Whether a list's filter leaves any row out, rather than only paging and ordering them. */
export function narrows(filter: object): boolean {
  const arranging = ['page', 'pageSize', 'sort', 'order'];
  return Object.entries(filter).some(([key, value]) => value !== undefined && !arranging.includes(key));
}

/** Everything, or one page and the total when paging was asked for. */
export async function paged<Row>(
  paging: Paging,
  read: (window: Window) => Promise<Row[]>,
  count: () => Promise<number>,
): Promise<Paged<Row>> {
  const window = windowOf(paging);
  return window ? { data: await read(window), total: await count() } : { data: await read({}) };
}

/** The same, for rows that had to be read whole. */
export function pageOf<Row, View>(paging: Paging, rows: Row[], toView: (row: Row) => View): Paged<View> {
  const window = windowOf(paging);
  if (!window) return { data: rows.map(toView) };
  return { data: rows.slice(window.skip, window.skip + window.take).map(toView), total: rows.length };
}
