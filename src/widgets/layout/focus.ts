/** The control that had the focus has left the page. */
export const isFocusLost = () => document.activeElement === document.body;

/** For whoever plays by keyboard or screen reader. What is on screen stays where it is. */
export function moveFocus(element: Element | null | undefined): void {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}

/** An on-screen keyboard shrinks the window, which can leave the field that called it up out of view. */
export function keepFieldInView(): void {
  addEventListener('resize', () => {
    const field = document.activeElement;
    if (field?.matches('input, textarea')) field.scrollIntoView({ block: 'nearest' });
  });
}
