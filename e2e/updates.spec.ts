import { execFileSync } from 'node:child_process';
import { serve } from '../src/server/serve';
import { expect, LAUNCH, Player, test } from './fixtures';

test.use({
  launchOptions: { ...LAUNCH, args: ['--host-resolver-rules=MAP table.test 127.0.0.1'] },
});

test('under a sub-path, an update waits for a tap, keeps an open roll, and stops the old tab', async ({
  page,
  context,
}, info) => {
  test.slow();
  async function publish(build, port) {
    const folder = info.outputPath(build);
    const env = { ...process.env, BASE_PATH: '/rpg/', BUILD_NAME: build, NODE_ENV: 'production' };
    execFileSync('npx', ['vite', 'build', '--logLevel', 'error', '--outDir', `${folder}/rpg`], {
      env,
    });
    return serve({ folder, port, host: '127.0.0.1' });
  }
  const first = await publish('first', 0);
  const { port } = first;
  const player = new Player(page);
  await page.goto(`http://127.0.0.1:${port}/rpg/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  first.stop();

  await player.tap('Try Daggerheart');
  await player.useRealDice();
  await player.switchTo('Sable');
  await player.tap(/^Agility/);
  await player.roll(2, 9);
  const old = new Player(await context.newPage());
  await old.page.goto(page.url().replace(/roll$/, 'sheet'));
  await old.expectMeter('Hope', 4);

  const second = await publish('second', port);
  await page.evaluate(async () => {
    window.isSamePage = true;
    await (await navigator.serviceWorker.ready).update();
  });
  await expect(page.getByRole('link', { name: 'Settings' })).toHaveAttribute(
    'aria-description',
    /new version/,
  );
  await expect(player.button('Keep')).toBeVisible();
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);

  await player.go('Settings');
  await player.tap('Update to the new version');
  await expect(page.getByText(/Version .*second/)).toBeVisible();
  await expect(old.alert).toContainText('stopped saving');
  await old.tap('Spend Hope');
  await player.go('Roll');
  await player.tap('Keep');
  await expect(player.status).toContainText('+1 Fear');
  await old.expectMeter('Hope', 4);
  second.stop();
});

test('on plain http it plays, and says why it cannot be installed', async ({ page, server }) => {
  await page.goto(server.url.replace('127.0.0.1', 'table.test'));
  await expect(page.getByText('plain http')).toBeVisible();
  const player = new Player(page);
  await player.tap('Try Daggerheart', /^Agility/, 'Roll dice');
  await player.result.waitFor();
  await page.reload();
  await expect(player.result).toContainText('Agility roll');
  await player.go('Settings');
  expect(await player.download('Back up everything')).toContain('Mira Thorne');
});
