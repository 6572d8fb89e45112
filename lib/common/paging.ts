export type Paging = { page?: number; pageSize?: number };
export type Paged<Row> = { data: Row[]; total?: number };
type Window = { skip?: number; take?: number };

export const DEFAULT_PAGE_SIZE = 25;

/** Everything, or one page and the total when paging was asked for. */
export async function paged<Row>(
  { page, pageSize }: Paging,
  read: (window: Window) => Promise<Row[]>,
  count: () => Promise<number>,
): Promise<Paged<Row>> {
  if (page === undefined && pageSize === undefined) return { data: await read({}) };
  const take = pageSize ?? DEFAULT_PAGE_SIZE;
  return { data: await read({ skip: ((page ?? 1) - 1) * take, take }), total: await count() };
}
