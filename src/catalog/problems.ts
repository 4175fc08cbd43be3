// Every game at once, for the build and the tests. Browser code uses load.ts.
import type { Mistake } from '../../solvers/core/mistake.ts';
import type { Approach, Problem } from '../../solvers/core/problem.ts';

export const problems: Problem[] = Object.values(
  import.meta.glob<Problem>('../../solvers/games/*/problem.ts', { eager: true, import: 'default' }),
);

const mistakes = import.meta.glob<Mistake[]>('../../solvers/games/*/mistakes.ts', {
  eager: true,
  import: 'default',
});

function unknown(what: string, name: string, known: string[]): never {
  throw new Error(`There is no ${what} "${name}". Choose from: ${known.join(', ')}.`);
}

export function findProblem(slug: string): Problem {
  return (
    problems.find((problem) => problem.slug === slug) ??
    unknown(
      'game',
      slug,
      problems.map((problem) => problem.slug),
    )
  );
}

export function findApproach({ approaches, title }: Problem, id: string): Approach {
  return (
    approaches.find((approach) => approach.id === id) ??
    unknown(
      `${title} approach`,
      id,
      approaches.map((approach) => approach.id),
    )
  );
}

export function mistakesOf({ slug }: Problem): Mistake[] {
  return mistakes[`../../solvers/games/${slug}/mistakes.ts`] ?? [];
}

export function findMistake(problem: Problem, id: string): Mistake {
  const known = mistakesOf(problem);
  return (
    known.find((mistake) => mistake.id === id) ??
    unknown(
      `${problem.title} mistake`,
      id,
      known.map((mistake) => mistake.id),
    )
  );
}
