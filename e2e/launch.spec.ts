import { GAMES } from './five-games';
import { expect, Player, test } from './fixtures';

const loadedFaces = (page) =>
  page.evaluate(() =>
    [...document.fonts]
      .filter(({ status }) => status === 'loaded')
      .map(({ family }) => family.replaceAll('"', '')),
  );

test('a relaunch fetches the typeface of the last game while its code is loading', async ({
  newPlayer,
}) => {
  const player = await newPlayer({ serviceWorkers: 'block' });
  for (const game of GAMES) {
    await player.tap(`Try ${game}`);
    const families = await player.page
      .locator('.section-tab')
      .first()
      .evaluate((tab) => getComputedStyle(tab).getPropertyValue('--display'));
    const typeface = families.split(',')[0].replaceAll('"', '').trim();

    const relaunched = await player.page.context().newPage();
    await relaunched.route('**/play-*.js', () => undefined);
    await relaunched.goto(new URL('/', player.page.url()).href, { waitUntil: 'commit' });
    await expect.poll(() => loadedFaces(relaunched)).toEqual([typeface]);
    await relaunched.close();
    await player.go('Home');
  }
});

test('a browser that runs no script is told that the app needs it', async ({ newPlayer }) => {
  const { page } = await newPlayer({ javaScriptEnabled: false });
  await expect(page.locator('.opening')).toContainText('It needs JavaScript.', {
    useInnerText: true,
  });
});

test.describe('before the app is cached', () => {
  test.use({ serviceWorkers: 'block' });

  test('a newcomer can start a game before the database’s code has arrived', async ({
    page,
    server,
  }) => {
    const held = new Promise((hold) => void page.route('**/database-*.js', hold));
    await page.goto(server.url, { waitUntil: 'commit' });
    const player = new Player(page);
    await player.tap('Try Daggerheart');
    await (await held).continue();
    await page.unrouteAll();
    await player.tap('Mark HP');
    await player.expectMeter('HP', 1);
    await page.reload();
    await player.expectMeter('HP', 1);
  });

  test('if the database’s code cannot be fetched, it says what to do', async ({ page, server }) => {
    await page.route('**/database-*.js', (route) => route.abort());
    await page.goto(server.url);
    await expect(page.getByRole('alert')).toContainText('Connect to the internet once, and reload');
  });
});
