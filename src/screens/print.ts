import { flushSync } from 'react-dom';
import { usePrinting } from '@/stores/viewport';

/** Paper cannot be tapped, so every section is drawn for it, and all that is folded away is opened. */
export function unfoldForPrinting(): void {
  addEventListener('beforeprint', () => {
    flushSync(() => usePrinting.setState({ isPrinting: true }));
    const folded = [...document.querySelectorAll<HTMLDetailsElement>('main details:not([open])')];
    for (const details of folded) details.open = true;

    function fold() {
      for (const details of folded) details.open = false;
      usePrinting.setState({ isPrinting: false });
    }
    addEventListener('afterprint', fold, { once: true });
  });
}
