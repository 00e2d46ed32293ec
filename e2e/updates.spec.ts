import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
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

test('after updates that fail, a later one is still offered', async ({ page }, info) => {
  const folder = info.outputPath('site');
  cpSync('dist', folder, { recursive: true });
  const worker = readFileSync('dist/sw.js', 'utf8');
  const server = await serve({ folder, port: 0, host: '127.0.0.1' });

  /** Gives the state in which the new worker ends. */
  function publish(addition) {
    writeFileSync(`${folder}/sw.js`, `${worker}\n${addition}`);
    return page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener('statechange', resolve));
      return installing.state;
    });
  }

  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const update = new Player(page).button(/^Update/);
  for (const cause of ['Cut off', 'Cut off again']) {
    const failure = `addEventListener('install', (event) => event.waitUntil(Promise.reject('${cause}')));`;
    expect(await publish(failure)).toBe('redundant');
    await expect(update).toBeHidden();
  }
  expect(await publish('// A new version')).toBe('installed');
  await expect(update).toBeVisible();
  server.stop();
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
