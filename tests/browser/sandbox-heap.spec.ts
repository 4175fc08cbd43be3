import { findBrowser } from '../../scripts/setup.mjs';
import { openEditor } from './editor.ts';
import { expect, test } from './fixtures.ts';

// A small heap fills before the time limit on any machine.
test.use({
  launchOptions: {
    executablePath: findBrowser(),
    args: ['--site-per-process', '--js-flags=--max-old-space-size=200'],
  },
});

const ID = 'practice-stone-game-ii-ts';

test('filling the heap ends with a message, and the next run works', async ({ page, context }) => {
  const editor = await openEditor(page, 'stone-game-ii', ID);
  await editor.write(`function stoneGameII(piles) {
    const all = [];
    const row = Array(1e6).fill(0.5);
    while (piles.length === 5) all.push(row.slice());
    return 104;
  }`);

  // Playwright gives up on a page when any of its frames dies, so go on without it.
  const devTools = await context.newCDPSession(page);
  const inBlock = async (code: string) => {
    const expression = `document.getElementById('${ID}').${code}`;
    return (await devTools.send('Runtime.evaluate', { expression })).result.value;
  };
  await inBlock(`querySelector('.primary').click()`);
  await expect.poll(() => inBlock('innerText'), { timeout: 40_000 }).toContain('Out of memory');
  await inBlock(`querySelector('[title="[1, 2, 3, 4, 5, 100]"]').click()`);
  await expect.poll(() => inBlock('innerText')).toContain('Returned 104');
});
