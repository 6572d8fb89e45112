import Link from 'next/link';
import type { ComponentProps, ReactElement } from 'react';

/** Makes its whole row or card clickable. Other controls in there must be `relative`, to lie above it. */
const COVERS_ROW =
  'block max-w-full text-left font-medium -outline-offset-2 after:absolute after:inset-0 max-md:line-clamp-2 max-md:whitespace-normal md:truncate';

export function RowButton(props: ComponentProps<'button'>): ReactElement {
  return <button type="button" className={COVERS_ROW} {...props} />;
}

export function RowLink(props: ComponentProps<typeof Link>): ReactElement {
  return <Link prefetch={false} className={COVERS_ROW} {...props} />;
}
