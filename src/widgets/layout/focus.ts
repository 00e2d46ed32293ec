/** The control that had the focus has left the page. */
export const isFocusLost = () => document.activeElement === document.body;

/** For whoever plays by keyboard or screen reader. What is on screen stays where it is. */
export function moveFocus(element: Element | null | undefined): void {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}
