import { expect, LAUNCH } from './fixtures';
import { LINK_FLAGS, linkTest as test } from './linking';

test.use({ launchOptions: { ...LAUNCH, args: LINK_FLAGS } });
test.slow();

test('a restored phone rejoins, and its leaving arrives even if the relay was down', async ({
  table,
}) => {
  const gm = await table.open('Daggerheart');
  const old = await table.seat('Mira');
  await expect(old.status).toHaveText('A player sat down as Mira Thorne');
  await old.page.reload();
  await expect(old.button('Linked table: 2 linked')).toBeVisible();
  await old.go('Settings');
  const backup = await old.download('Back up everything');
  await old.page.close();

  const phone = await table.device();
  await phone.go('Settings');
  await phone.importFiles({ 'backup.json': backup });
  await expect(phone.report).toContainText('1 table');
  await phone.page.goto(table.relay.url);
  await phone.page.getByRole('link', { name: 'Rejoin' }).waitFor();
  await phone.expectUsable();
  await table.seat('Mira', phone);

  await table.relay.kill();
  await expect(phone.button('Linked table: Offline')).toBeVisible();
  await phone.tap(/^Agility/);
  await phone.roll(2, 9);
  await phone.tap(/^Linked table/, /^Leave the table/);
  const waiting = phone.page.getByText('Its GM will hear of it');
  await waiting.waitFor();
  await phone.page.reload();

  await table.relay.start();
  await expect(waiting).toBeHidden({ timeout: 30_000 });
  await gm.expectMeter('Fear', 5);
  await expect(gm.page.getByRole('link', { name: /^Mira Thorne Evasion/ })).toBeHidden();
});
