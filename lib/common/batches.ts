// Long work in short pieces, since the embedded database serves one query at a time.

const PAUSE_MS = 10;

/** Between two batches. A request makes several queries, and without a pause it would wait out a batch for each. */
export function letVisitorsIn(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
}

/** `read` gives up to `take` rows that follow `last`, or the first ones. */
export async function* readInBatches<Row>(
  take: number,
  read: (take: number, last: Row | undefined) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  let last: Row | undefined;
  do {
    const rows = await read(take, last);
    yield rows;
    last = rows[take - 1];
    if (last) await letVisitorsIn();
  } while (last);
}
