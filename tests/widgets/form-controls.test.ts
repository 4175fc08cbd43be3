import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// After Back, a browser puts the old value in a control and fires no event, so a widget's state
// would disagree with it. Only InputBox holds text worth restoring, and it watches for that.
test('every control that a widget draws from its state opts out of being restored', () => {
  const controls = globSync('src/**/*.tsx')
    .filter((path) => !path.endsWith('InputBox.tsx'))
    .flatMap((path) =>
      [...readFileSync(path, 'utf8').matchAll(/<(input|select|textarea)\b.*?(?<!=)>/gs)].map(
        ([tag]) => ({ path, tag }),
      ),
    );
  expect(controls.length).toBeGreaterThan(0);
  expect(controls.filter(({ tag }) => !/autocomplete="off"/i.test(tag))).toEqual([]);
});
