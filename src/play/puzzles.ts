// Runs at build time: the page gets only the puzzles that this finds.
import { formatNumber } from '../../solvers/core/format.ts';
import { sumOf, type Game } from '../../solvers/core/game.ts';
import { minimax } from '../../solvers/core/minimax.ts';
import type { Problem } from '../../solvers/core/problem.ts';
import { friendlyRow, seededRandom } from '../../solvers/core/random.ts';
import { greediest, type Setup } from './match.ts';
import { asValue } from './worth.ts';

export interface Puzzle extends Setup {
  title: string;
  goal: string;
  /** The reader's final lead that earns the `met` ending. */
  needs: number;
  met: string;
  missed: string;
}

const LEVELS = [
  { title: 'Warm-up', shortest: 4, longest: 5, traps: 1 },
  { title: 'Harder', shortest: 6, longest: 7, traps: 1 },
  { title: 'Hardest', shortest: 8, longest: 9, traps: 2 },
];
const ATTEMPTS = 20_000;

/**
 * On Alice's winning line, the turns at which every greedy move loses. Counts none unless her
 * first turn is one, and has a single winning move.
 */
function countTraps(game: Game): number {
  const { worth, bestMoves } = minimax(game);
  if (game.moves(game.start).filter((move) => worth(move) > 0).length !== 1) return 0;
  let [state, lead, traps] = [game.start, 0, 0];
  for (let turn = 0; game.moves(state).length > 0; turn++) {
    const moves = game.moves(state);
    const grabs = moves.filter(({ points }) => points === greediest(moves).points);
    if (turn % 2 === 0 && grabs.every((grab) => lead + worth(grab) < 0)) traps++;
    if (traps === 0) return 0;
    const [best] = bestMoves(state);
    lead += turn % 2 === 0 ? best.points : -best.points;
    state = best.next;
  }
  return traps;
}

/** Rows that Alice can win, but not by greed. The same ones on every build. */
export function findPuzzles(problem: Problem): Puzzle[] {
  const random = seededRandom(problem.leetcode);
  return LEVELS.map(({ title, shortest, longest, traps }) => {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const row = friendlyRow(random, problem.limits, shortest, longest);
      if (row.includes(0) || countTraps(problem.rules(row)) < traps) continue;
      const warning = traps > 1 ? ', and not only on the first turn' : '';
      return {
        title,
        row,
        side: 'Alice',
        opponent: 'perfect',
        goal: `Win as Alice. Always making the move that scores most loses${warning}.`,
        needs: 1,
        met: 'Solved. You passed up points now for a better position later.',
        missed: 'Not this time, but there is a win. The review shows what each move cost.',
      };
    }
    throw new Error(`The search found no "${title}" puzzle for ${problem.title}.`);
  });
}

/** Dares the reader, as Bob, to beat the solver's value: which nobody can. */
export function darePuzzle(problem: Problem, row: readonly number[]): Puzzle {
  const game = problem.rules(row);
  const lead = minimax(game).value(game.start);
  const { meaning } = problem.value;
  const value = formatNumber(asValue(meaning, lead, sumOf(row)));
  const held = meaning === 'total' ? 'Alice' : 'Alice’s lead';
  const why =
    `Below ${value} cannot be done. The solver has tried every move Bob has, at every turn, and ` +
    `Alice has an answer to each. Any line that gives her less has a mistake of hers in it.`;
  return {
    title: 'A dare',
    row,
    side: 'Bob',
    opponent: 'perfect',
    goal: `You are Bob. Can you hold ${held} below ${value}?`,
    needs: -lead,
    met: `You held ${held} to exactly ${value}, which is perfect play. ${why}`,
    missed: `You can hold ${held} to exactly ${value}, and that is worth another try. ${why}`,
  };
}
