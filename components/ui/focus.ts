/** A ref for what replaces the control that had the focus, so that keyboards and screen readers keep their place. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'nearest' });
}
