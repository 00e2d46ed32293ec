/** Paper cannot be tapped, so all that is folded away is opened for it. */
export function unfoldForPrinting(): void {
  addEventListener('beforeprint', () => {
    const folded = [...document.querySelectorAll<HTMLDetailsElement>('main details:not([open])')];
    for (const details of folded) details.open = true;
    addEventListener('afterprint', () => folded.forEach((details) => (details.open = false)), {
      once: true,
    });
  });
}
