import { type ChangeEvent, useState } from 'react';

type Bound = { value: string; onChange: (event: ChangeEvent<{ value: string }>) => void };
type TextKey<Draft> = { [Key in keyof Draft]: Draft[Key] extends string ? Key : never }[keyof Draft];

type Drafting<Draft> = {
  draft: Draft;
  /** As it was when the form opened, whatever has been read since. */
  initial: Draft;
  set: (changes: Partial<Draft>) => void;
  /** The props of the control for a text field. */
  bind: (name: TextKey<Draft>) => Bound;
};

export function useDraft<Draft extends object>(values: Draft): Drafting<Draft> {
  const [initial] = useState(values);
  const [draft, setDraft] = useState(values);
  const set = (changes: Partial<Draft>): void => setDraft((current) => ({ ...current, ...changes }));
  return {
    draft,
    initial,
    set,
    bind: (name) => ({
      value: draft[name] as string,
      onChange: (event) => set({ [name]: event.target.value } as Partial<Draft>),
    }),
  };
}
