import type { Locator } from '@playwright/test';

/** Inside the page: from a click to the frame after the one in which `selector` appears or changes. */
const TIME_TAP = `(control, selector, words) => new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver((changes, observer) => {
    const shown = document.querySelector(selector);
    const touches = ({ target, addedNodes }) => shown.contains(target) || [...addedNodes].some((node) => node.contains(shown));
    if (!shown || !changes.some(touches) || !words.test(shown.textContent)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(document, { childList: true, subtree: true, characterData: true });
  control.click();
})`;

/** Longer than the guard against double taps. */
export const BETWEEN_TAPS = 400;

/** With `words`, the clock runs until they are shown. */
export async function timeTap(control: Locator, selector: string, words = /^/): Promise<number> {
  const page = control.page();
  await control.evaluate((element) => Object.assign(window, { control: element }) && null);
  await page.waitForTimeout(BETWEEN_TAPS);
  return Number(
    await page.evaluate(
      `(${TIME_TAP})(window.control, ${JSON.stringify(selector)}, ${String(words)})`,
    ),
  );
}

export const RESULT = '[aria-label=Result]';

export const VERDICT = /: (?:Hit|Miss)/;
