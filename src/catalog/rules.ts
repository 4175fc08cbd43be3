// Rules are a few lines each, so a board carries them all and plays without fetching anything.
import type { Problem } from '../../solvers/problem.ts';

const rules = import.meta.glob<Problem['rules']>('../../solvers/*/rules.ts', {
  eager: true,
  import: 'rules',
});

export function rulesOf(slug: string): Problem['rules'] {
  const found = rules[`../../solvers/${slug}/rules.ts`];
  if (!found) throw new Error(`A board needs solvers/${slug}/rules.ts to export "rules".`);
  return found;
}
