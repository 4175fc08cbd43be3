// Every game's mistakes as edits of its listings, for the build and the tests.
import type { Problem } from '../../solvers/core/problem.ts';
import type { WrongLines } from '../../solvers/core/wrong-line.ts';

const wrongLines = import.meta.glob<WrongLines>('../../solvers/games/*/wrong-lines.ts', {
  eager: true,
  import: 'default',
});

export function wrongLinesOf({ slug }: Problem): WrongLines {
  return wrongLines[`../../solvers/games/${slug}/wrong-lines.ts`] ?? {};
}
