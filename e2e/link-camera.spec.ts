import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/find-chromium.js';
import { expect, LAUNCH, Player } from './fixtures';
import { keepToLoopback, LINK_FLAGS, linkTest as test } from './linking';

test.use({ way: 'direct', launchOptions: { ...LAUNCH, args: LINK_FLAGS } });
test.slow();

/** A screenshot as one grey frame of Y4M video, which Chromium can show as its camera. */
async function videoOf(page, screenshot) {
  const [width, height] = [640, 480];
  const greys = await page.evaluate(
    async ([bytes, w, h]) => {
      const context = new OffscreenCanvas(w, h).getContext('2d');
      context.fillStyle = '#777';
      context.fillRect(0, 0, w, h);
      context.rotate(0.05);
      context.drawImage(
        await createImageBitmap(new Blob([new Uint8Array(bytes)])),
        140,
        20,
        400,
        400,
      );
      return [...context.getImageData(0, 0, w, h).data.filter((_, at) => at % 4 === 0)];
    },
    [[...screenshot], width, height],
  );
  return Buffer.concat([
    Buffer.from(`YUV4MPEG2 W${width} H${height} F10:1 Ip A1:1 C420jpeg\nFRAME\n`),
    Buffer.from(greys),
    Buffer.alloc((width * height) / 2, 128),
  ]);
}

test('a player pairs by scanning the picture on the GM’s screen', async ({ table }, info) => {
  const gm = await table.open('Daggerheart');
  await gm.tap('Link players');
  const video = info.outputPath('camera.y4m');
  writeFileSync(
    video,
    await videoOf(
      gm.page,
      await gm.page.getByRole('img', { name: 'Invitation as a QR code' }).screenshot(),
    ),
  );

  const browser = await chromium.launch({
    // The headless shell does not film from a file.
    executablePath: findChromium(),
    args: [...LINK_FLAGS, `--use-file-for-fake-video-capture=${video}`],
  });
  try {
    const context = await browser.newContext();
    await keepToLoopback(context);
    const player = new Player(await context.newPage());
    await player.page.goto(table.relay.url);
    await player.go('Join a table');
    await gm.fill({
      'Or paste their reply': await player.field('Your reply as text').inputValue(),
    });
    await gm.tap('Use code');
    await player.tap(/^Play as Mira/);
    await expect(gm.page.getByRole('region', { name: 'Who is connected' })).toContainText(
      /Mira Thorne\s*Connected/,
    );
  } finally {
    await browser.close();
  }
});
