// Rules are a few lines each, so a board carries them all and plays without fetching anything.
import type { Problem } from '../../solvers/core/problem.ts';

const rules = import.meta.glob<Problem['rules']>('../../solvers/games/*/rules.ts', {
  eager: true,
  import: 'rules',
});

export function rulesOf(slug: string): Problem['rules'] {
  const found = rules[`../../solvers/games/${slug}/rules.ts`];
  if (!found) throw new Error(`A board needs solvers/games/${slug}/rules.ts to export "rules".`);
  return found;
}
