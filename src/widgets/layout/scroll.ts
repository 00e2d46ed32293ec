/** A ref for a part that opens in place, perhaps below the fold. */
export function scrollIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
