// Every game's answer in brief, for the build and the tests.
import type { Card } from '../../solvers/core/card.ts';
import type { Problem } from '../../solvers/core/problem.ts';

const cards = import.meta.glob<Card>('../../solvers/games/*/card.ts', {
  eager: true,
  import: 'default',
});

export function cardOf({ slug }: Problem): Card {
  const card = cards[`../../solvers/games/${slug}/card.ts`];
  if (!card) throw new Error(`There is no solvers/games/${slug}/card.ts.`);
  return card;
}
