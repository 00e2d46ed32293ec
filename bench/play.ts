import type { Page } from '@playwright/test';
import { MAX_FOES } from '@/rules/core/action/saving';
import { BATTLE_POINTS } from '@/rules/daggerheart/gm/preparation';
import { openHero, phoneWith, type Phone } from './backup';
import { interleaved, median, percentile, repeated, report, reportPair } from './figures';
import { HERO } from './journal';
import { button, go, openPhone, slowDown } from './lab';
import { relaunch } from './startup';
import { BETWEEN_TAPS, RESULT, timeTap, VERDICT } from './tap';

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

const FOES = ['Drowned Bellringer', 'Reed Lurker', 'Reed Lurker 2'];

async function castAtThree(page: Page): Promise<number> {
  await go(page, 'Sheet');
  await button(page, /^Book of Tyfar: Wild Flame/).click();
  for (const name of FOES)
    await page.getByRole('button', { name, exact: true, pressed: false }).click();
  return timeTap(button(page, 'Roll dice'), RESULT, VERDICT);
}

function reportTaps(name: string, times: number[], target: number): void {
  report(`Tap to stored and painted: ${name}, median`, median(times), 'ms');
  report('  p95', percentile(times, 0.95), 'ms', target);
}

export async function measureTaps(url: string): Promise<void> {
  const { context, page } = await phoneWith(url);
  await openHero({ page }, url);
  await slowDown(page);
  reportTaps('a mark', await repeated(40, () => mark(page)), 100);
  await button(page, /^Presence/).click();
  reportTaps('a roll', await repeated(40, () => timeTap(button(page, 'Roll dice'), RESULT)), 100);
  reportTaps('a card cast at three foes', await repeated(40, () => castAtThree(page)), 120);
  await context.close();
}

export async function measureCrowd(url: string): Promise<void> {
  const [few, many] = [await phoneWith(url), await phoneWith(url, { sheets: 1000 })];
  for (const phone of [few, many]) {
    await openHero(phone, url);
    await slowDown(phone.page);
  }
  const times = await interleaved(
    21,
    () => mark(many.page),
    () => mark(few.page),
  );
  reportPair('Tap with 1,000 sheets on the device', 'one table', ...times, 1.2);
  await Promise.all([few, many].map(({ context }) => context.close()));
}

export async function measureGrowth(url: string, small: Phone, large: Phone): Promise<void> {
  for (const phone of [small, large]) {
    await openHero(phone, url);
    await phone.page.goto('about:blank');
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
  await page.getByRole('link', { name: HERO }).click();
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
