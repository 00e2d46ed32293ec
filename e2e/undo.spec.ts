import { expect, test } from './fixtures';

const question = ({ page }) => page.getByRole('alertdialog');

test('an undo asks about the move that stands on it, and Redo brings both back', async ({
  player,
}) => {
  await player.tap('Try Daggerheart');
  await player.useRealDice();
  await player.tap(...Array(6).fill('Mark HP'), 'Death move', /^Avoid Death/);
  await player.typeDice(1);
  await player.go('History');
  const undoLastHp = () => player.button('Undo Marked 1 HP').first().click();

  await undoLastHp();
  await expect(question(player)).toContainText('Avoid Death');
  await player.expectUsable();
  await player.tap('Cancel');
  await expect(player.status).toContainText('A scar');

  await undoLastHp();
  await player.tap('Undo both');
  await expect(player.status).toContainText('Undone: Marked 1 HP, with 1 later move');
  await player.go('Sheet');
  await player.expectMeter('HP', 5);
  await expect(player.page.getByText('Unconscious')).toBeHidden();

  await player.tap(/^Redo/);
  await player.expectMeter('HP', 6);
  await expect(player.page.getByText('Unconscious').first()).toBeVisible();
});

test('after a reload, later moves are worked out again without the one undone', async ({
  player,
}) => {
  await player.tap('Try The Lens');
  const meter = player.page.getByRole('meter', { name: 'BODY', exact: true });
  const body = Number(await meter.getAttribute('aria-valuenow'));
  for (const amount of [40, 6]) {
    await player.tap('Take damage');
    await player.type(String(amount));
    await player.page.keyboard.press('Enter');
    await expect(player.status).toContainText(`Took ${amount} damage`);
  }
  await player.expectMeter('VOID', 5);

  await player.page.reload();
  await player.go('History');
  await player.tap('Undo Took 40 damage');
  await expect(player.status).toContainText('1 later move was worked out again');
  await player.go('Sheet');
  await player.expectMeter('BODY', body - 5);
  await player.expectMeter('VOID', 0);
});
