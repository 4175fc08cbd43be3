import { findBrowser } from '../../scripts/setup.mjs';
import { openEditor } from './editor.ts';
import { expect, test } from './fixtures.ts';

// A small heap fills before the time limit on any machine.
test.use({
  launchOptions: { executablePath: findBrowser(), args: ['--js-flags=--max-old-space-size=200'] },
});

test('filling the heap ends with a message, and the next run works', async ({ page }) => {
  const editor = await openEditor(page, 'stone-game-ii', 'practice-stone-game-ii-ts');
  const hoard = 'const all = []; for (;;) all.push(new Array(1e6).fill(0.5));';
  await expect(await editor.run(`function stoneGameII() { ${hoard} }`)).toContainText(
    'Out of memory',
  );
  await expect(await editor.run('const stoneGameII = () => 10;')).toContainText('Returned 10');
});
