import { useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useMemo, useRef, useState } from 'react';
import type { Input, Reply, Route } from './api';
import { useApi } from './queries';

type Edit<Data> = (data: Data) => Data;

/** `guess` shows at once. `send` makes the change, and returns what it really did. A refusal is thrown. */
type Apply<Data> = (guess: Edit<Data>, send: () => Promise<Edit<Data>>) => Promise<void>;

type Optimistic<R extends Route> = { query: UseQueryResult<Reply<R>>; shown?: Reply<R>; apply: Apply<Reply<R>> };

/** A reply with the changes that are on their way laid over it. They are sent in order, and one that fails is lifted off alone. */
export function useOptimisticApi<R extends Route>(route: R, input: Input<R>): Optimistic<R> {
  const client = useQueryClient();
  const query = useApi(route, input);
  const [guesses, setGuesses] = useState<Edit<Reply<R>>[]>([]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const { data } = query;
  const shown = useMemo(
    () => data && guesses.reduce((value, guess) => guess(value), data as Reply<R>),
    [data, guesses],
  );

  const apply: Apply<Reply<R>> = async (guess, send) => {
    const queryKey = [route, input];
    setGuesses((list) => [...list, guess]);
    const sent = queue.current.then(send);
    queue.current = sent.catch(() => undefined);
    try {
      const edit = await sent;
      client.setQueryData<Reply<R>>(queryKey, (value) => value && edit(value));
      // A read that began earlier would put back what it found.
      if (client.isFetching({ queryKey })) void client.invalidateQueries({ queryKey });
    } catch (error) {
      void client.invalidateQueries();
      throw error;
    } finally {
      setGuesses((list) => list.filter((other) => other !== guess));
    }
  };
  return { query, shown, apply };
}
