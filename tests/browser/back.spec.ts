import { editorOn } from './editor.ts';
import { expect, test, wake } from './fixtures.ts';

const GAME = 'stone-game-iii';

test('text that Back restores after a widget has woken gets no old answer under it', async ({
  page,
}) => {
  await page.goto(`${GAME}/`);
  // An open editor has a box too, which will be gone after Back.
  const editor = editorOn(page, `edit-${GAME}-memo-ts`);
  const editorInput = page.locator(`#edit-${GAME}-memo-ts .sg-input-box textarea`);
  await editor.open();
  await editorInput.fill('6 5 4');
  const solver = await wake(page.locator(`#solver-${GAME}-table`));
  await solver.getByRole('textbox').fill('9 8 7');
  await page.goto('about:blank');

  // Chromium restores text after the deferred scripts have run, so a slow one lets the widget wake
  // first. The image then keeps the page loading.
  const { promise: widgetIsAwake, resolve } = Promise.withResolvers();
  await page.route(`**/${GAME}/`, async (route) => {
    const html = await (await route.fetch()).text();
    const slow = '<script defer src="slow.js"></script><img src="never.png" hidden></body>';
    await route.fulfill({ contentType: 'text/html', body: html.replace('</body>', slow) });
  });
  await page.route('**/slow.js', async (route) => {
    await widgetIsAwake;
    await route.fulfill({ contentType: 'text/javascript', body: '' });
  });
  await page.route('**/never.png', () => undefined);
  await page.goBack({ waitUntil: 'commit' });
  await wake(solver);
  await expect(solver.getByRole('textbox')).not.toHaveValue('9 8 7');
  resolve(true);
  await expect(solver.getByRole('textbox')).toHaveValue('9 8 7');
  await expect(solver).toContainText('The input has changed');
  await editor.open();
  await expect(editorInput).toHaveValue('6 5 4');
});
