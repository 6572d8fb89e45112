import type { ReactNode } from 'react';

export function Options({ labels }: { labels: Record<string, string> }): ReactNode {
  return Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

export function namesById(rows: { id: number; name: string }[] = []): Record<string, string> {
  return Object.fromEntries(rows.map(({ id, name }) => [id, name]));
}
