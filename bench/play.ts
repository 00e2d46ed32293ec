import type { Locator, Page } from '@playwright/test';
import { MAX_FOES } from '@/rules/core/action/saving';
import { BATTLE_POINTS } from '@/rules/daggerheart/gm/preparation';
import type { Phone } from './backup';
import { interleaved, median, percentile, repeated, report, reportPair } from './figures';
import { button, go, openPhone, slowDown } from './lab';
import { relaunch } from './startup';

/** Inside the page: from a click to the frame after the one in which `selector` appears or changes. */
const TIME_TAP = `(control, selector) => new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver((changes, observer) => {
    const shown = document.querySelector(selector);
    const touches = ({ target, addedNodes }) => shown.contains(target) || [...addedNodes].some((node) => node.contains(shown));
    if (!shown || !changes.some(touches)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(document, { childList: true, subtree: true, characterData: true });
  control.click();
})`;

const BETWEEN_TAPS = 400;

async function timeTap(control: Locator, selector: string): Promise<number> {
  const page = control.page();
  await control.evaluate((element) => Object.assign(window, { control: element }) && null);
  await page.waitForTimeout(BETWEEN_TAPS);
  return Number(await page.evaluate(`(${TIME_TAP})(window.control, ${JSON.stringify(selector)})`));
}

const HP = '[role=meter][aria-label=HP]';

async function mark(page: Page): Promise<number> {
  const isClear = (await page.locator(HP).getAttribute('aria-valuenow')) === '0';
  return timeTap(button(page, isClear ? 'Mark HP' : 'Clear HP'), HP);
}

async function undo(page: Page): Promise<number> {
  await mark(page);
  return timeTap(button(page, /^Undo/), HP);
}

async function openHistory(page: Page): Promise<number> {
  const time = await timeTap(page.getByRole('link', { name: 'History', exact: true }), 'main ol');
  await go(page, 'Sheet');
  return time;
}

export async function measureTaps(url: string): Promise<void> {
  const { context, page } = await openPhone();
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await button(page, 'Try Daggerheart').click();
  await slowDown(page);
  const marks = await repeated(40, () => mark(page));
  await button(page, /^Presence/).click();
  const rolls = await repeated(40, async () =>
    timeTap(button(page, 'Roll dice'), '[aria-label=Result]'),
  );
  report('Tap to stored and painted: a mark, median', median(marks), 'ms');
  report('  p95', percentile(marks, 0.95), 'ms', 100);
  report('Tap to stored and painted: a roll, median', median(rolls), 'ms');
  report('  p95', percentile(rolls, 0.95), 'ms', 100);
  await context.close();
}

export async function measureGrowth(url: string, small: Phone, large: Phone): Promise<void> {
  for (const { page } of [small, large]) {
    await page.goto(url);
    await page.getByRole('link', { name: /Mira/ }).click();
    await button(page, 'Mark HP').waitFor();
    await page.goto('about:blank');
  }
  const against = '10,000';
  reportPair(
    'Relaunch at 100,000 entries',
    against,
    ...(await interleaved(
      15,
      () => relaunch(large, url, 'Agility'),
      () => relaunch(small, url, 'Agility'),
    )),
    1.2,
  );

  for (const { page } of [small, large]) await page.goto(url);
  const [, devtools] = [await slowDown(small.page), await slowDown(large.page)];
  for (const [name, measure] of Object.entries({
    Tap: mark,
    Undo: undo,
    'Opening History': openHistory,
  })) {
    reportPair(
      `${name} at 100,000 entries`,
      against,
      ...(await interleaved(
        21,
        () => measure(large.page),
        () => measure(small.page),
      )),
      1.2,
    );
  }
  await devtools.send('HeapProfiler.collectGarbage');
  report(
    'Script heap at 100,000 entries',
    (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6,
    'MB',
    60,
  );
}

const HISTORY_PAGE = 30;
const LATER_MOVES = 900;

/** Near the limit of how far back an undo can reach. Every later move is played again. */
export async function measureDeepUndo({ page }: Phone): Promise<void> {
  await go(page, 'Home');
  await page.getByRole('link', { name: /Mira/ }).click();
  await go(page, 'History');
  const rows = page.locator('main ol > li');
  for (let shown = HISTORY_PAGE; shown < LATER_MOVES; shown += HISTORY_PAGE) {
    await rows.nth(shown - 1).waitFor();
    await page.waitForTimeout(BETWEEN_TAPS);
    await button(page, 'Show earlier').click();
  }
  await rows.nth(LATER_MOVES - 1).waitFor();
  const oldest = page.locator('main [aria-label="Undo Presence roll"]').last();
  const time = await timeTap(oldest, '[role=status]');
  report(`Undo of a roll under some ${LATER_MOVES} later moves`, time / 1000, 's');
}

/** At full speed on a tablet. Bears are not Minions, so each has a row of its own. */
export async function measureLargeFight(url: string): Promise<void> {
  const { context, page } = await openPhone();
  await page.setViewportSize({ width: 1180, height: 820 });
  await page.goto(url);
  await button(page, 'Try Daggerheart').click();
  await go(page, 'Encounter');
  await button(page, 'Prepare a scene').click();
  await page.getByLabel('Scene name').fill('Bears');
  await page.getByRole('searchbox').fill('Bear');
  await button(page, 'Add Bear').click();
  await button(page, 'More Bear').click({ clickCount: MAX_FOES - 1 });
  await button(page, 'Save scene').click();

  const starts = await repeated(5, async () => {
    const time = await timeTap(button(page, 'Start Bears'), 'article[aria-label="Bear 2"]');
    await page
      .getByText(`${MAX_FOES * BATTLE_POINTS.bruiser} of`)
      .first()
      .waitFor();
    await button(page, 'End Bears').click();
    return time;
  });
  report(`Starting a fight of ${MAX_FOES} creatures, median`, median(starts), 'ms', 1000);
  await context.close();
}
