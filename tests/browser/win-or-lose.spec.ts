// The figures of the win-or-lose lessons answer to a touch. Their logic is tested in tests/figures/.
import { expect, test, wake } from './fixtures.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('the strips and the heaps answer to a press and to the keys', async ({ page }) => {
  const figure = (id) => wake(page.locator(`#${id}`).getByRole('status'));

  await page.goto('nim-game/');
  const why = await figure('period-strip');
  await page.getByRole('radio', { name: /^5\b.*win$/ }).press('ArrowLeft');
  await expect(why).toContainText('4 is a loss');
  await button(page.getByRole('group', { name: 'A move takes at most' }), '4').click();
  await expect(why).toContainText('4 is a win: take 4');

  await page.goto('stone-game-iv/');
  const pattern = await figure('false-pattern');
  await button(page, 'Add a row').click({ clickCount: 3 });
  await expect(pattern).toContainText('fails at 25 and 27 (✗). 25 is a win: take 25');
  // 26 can move to 25, which then shows a note as well.
  await page.getByRole('radio', { name: /^26\b/ }).check();
  await expect(page.locator('#false-pattern .linked:has(.cross) i')).toHaveText(['−1', '✗']);
  const sieve = await figure('pushed-wins');
  await button(page, 'Next loss').click();
  await expect(sieve).toContainText('to “win”: 3, 6, 11, 18, 27 and 38.');

  await page.goto('can-i-win/');
  await figure('set-bits');
  await button(page.locator('#set-bits'), '4').click();
  await expect(page.locator('#set-bits')).toContainText('used = 11');

  await page.goto('nim/');
  const balance = await figure('binary-heaps');
  await button(page, 'Make the winning move').click();
  await expect(balance).toContainText('The XOR is 0, so the player to move loses');
  await button(page, 'One fewer in heap 2').click();
  await expect(balance).toContainText('Reduce heap 3 from 5 to 2');
  const mex = await figure('mex-strip');
  await button(page, 'any').click();
  await expect(mex).toContainText('The smallest missing number is 6');
});
