type Waiting<Input, Output> = { input: Input; resolve: (output: Promise<Output>) => void };

/**
 * Serves one group at a time: a call that finds nothing under way goes at once, and those that arrive meanwhile go together
 * next. `serve` gives each input its outcome, in order.
 */
export function inGroups<Input, Output>(
  most: number,
  serve: (inputs: Input[]) => Promise<Output>[],
): (input: Input) => Promise<Output> {
  const waiting: Waiting<Input, Output>[] = [];
  let isServing = false;

  async function serveWaiting(): Promise<void> {
    isServing = true;
    while (waiting.length > 0) {
      const group = waiting.splice(0, most);
      const outcomes = serve(group.map(({ input }) => input));
      outcomes.forEach((outcome, index) => group[index]?.resolve(outcome));
      await Promise.allSettled(outcomes);
    }
    isServing = false;
  }

  return (input) =>
    new Promise((resolve) => {
      waiting.push({ input, resolve });
      if (!isServing) void serveWaiting();
    });
}
