import type { ReactElement } from 'react';

type Props<Value extends string> = {
  label: string;
  options: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
};

export function Segmented<Value extends string>({ label, options, value, onChange }: Props<Value>): ReactElement {
  return (
    <div
      role="group"
      aria-label={label}
      className="inline-flex h-(--control-height) shrink-0 rounded-lg bg-ink/6 p-0.5 text-sm"
    >
      {(Object.entries(options) as [Value, string][]).map(([option, name]) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
          className="flex-1 rounded-md px-3 font-medium whitespace-nowrap text-muted aria-pressed:bg-white aria-pressed:text-ink aria-pressed:shadow-sm"
        >
          {name}
        </button>
      ))}
    </div>
  );
}
