// Runs at build time: the page gets only the puzzles that this finds.
import memoize from 'lodash/memoize.js';
import { formatNumber } from '../../solvers/core/format.ts';
import { opponentOf, type Move } from '../../solvers/core/game.ts';
import type { Problem } from '../../solvers/core/problem.ts';
import { seededRandom } from '../../solvers/core/random.ts';
import type { Args } from '../../solvers/input/input.ts';
import { fitsBoard } from './limits.ts';
import {
  atTurn,
  finalLead,
  moverOf,
  movesOf,
  newMatch,
  play,
  playToEnd,
  winnerOf,
  type Match,
  type Setup,
} from './match.ts';
import { greedyMoves } from './opponent.ts';
import { aimOf } from './worth.ts';

export interface Puzzle extends Setup {
  title: string;
  goal: string;
  /** The reader's final lead that earns the `met` ending. */
  needs: number;
  met: string;
  missed: string;
  /** Said in place of `met` if the reader was shown a best move. A dare has none: help is fair. */
  helped?: string;
}

/** `from` is how far up the candidates' range of sizes a level begins. */
const LEVELS = [
  { title: 'Warm-up', from: 0, traps: 1 },
  { title: 'Harder', from: 0.4, traps: 1 },
  { title: 'Hardest', from: 0.8, traps: 2 },
];
const CANDIDATES = 4_000;
const FEWEST_TURNS = 3;
const HELPED = 'You did it with help. To have it count as solved, restart and do it on your own.';

/** What Alice is asked for: a win or, where greed cannot lose her that, the best result there is. */
type Goal = 'win' | 'best';

function leadNeeded(start: Match, goal: Goal): number {
  return goal === 'win' ? 1 : finalLead(start, 'Alice');
}

/**
 * On the line of best play, Alice's turns at which every greedy move falls short. Counts none
 * unless her first turn is one, and has a single move that succeeds.
 */
function countTraps(start: Match, needs: number): number {
  const succeeds = (match: Match, move: Move): boolean =>
    finalLead(play(match, move), 'Alice') >= needs;
  const isTrap = (match: Match): boolean =>
    moverOf(match) === 'Alice' && !greedyMoves(match).some((move) => succeeds(match, move));

  if (movesOf(start).filter((move) => succeeds(start, move)).length !== 1) return 0;
  const line = playToEnd(start);
  if (!isTrap(start) || line.played.length < FEWEST_TURNS) return 0;
  return line.played.filter((_, turn) => isTrap(atTurn(line, turn))).length;
}

/** Distinct inputs that can be played by hand, the smallest first. */
function candidatesFor(problem: Problem): Args[] {
  const { limits, leetcode = 0 } = problem;
  const random = seededRandom(leetcode);
  const drawn = Array.from({ length: CANDIDATES }, () => limits.friendly(random, 2));
  return [...new Map(drawn.map((args) => [args.join(), args])).values()]
    .filter((args) => !args.flat().includes(0) && fitsBoard(problem, args))
    .sort((a, b) => limits.size(a) - limits.size(b));
}

function wordsFor(
  start: Match,
  goal: Goal,
  traps: number,
): Pick<Puzzle, 'goal' | 'met' | 'missed'> {
  if (aimOf(start) === 'win') {
    return {
      goal: 'Win as Alice. Only one opening does it.',
      met: 'Solved. You left Bob a losing position on every turn.',
      missed: 'Not this time, but there is a win. The review shows where it went.',
    };
  }
  const lead = leadNeeded(start, goal);
  const margin = lead < 0 ? `only ${formatNumber(-lead)} behind` : `${formatNumber(lead)} ahead`;
  const best = aimOf(start) === 'score' ? `Score ${formatNumber(lead)}` : `Finish ${margin}`;
  const warning = traps > 1 ? ', and not only on the first turn' : '';
  return {
    goal: `${goal === 'win' ? 'Win' : best} as Alice. The biggest score on offer is a trap${warning}.`,
    met: 'Solved. You passed up points now for a better position later.',
    missed: 'Not this time, but it can be done. The review shows what each move cost.',
  };
}

/** A puzzle for each level, or nothing if there are too few. */
function search(problem: Problem, candidates: Args[], goal: Goal): Puzzle[] | undefined {
  const { size } = problem.limits;
  const [least, most] = [size(candidates[0]), size(candidates[candidates.length - 1])];
  const trapsIn = memoize((args: Args): number => {
    const start = newMatch(problem, { args });
    return countTraps(start, leadNeeded(start, goal));
  });
  const puzzles: Puzzle[] = [];
  for (const level of LEVELS) {
    const smallest = least + level.from * (most - least);
    const unused = candidates.filter((args) => puzzles.every((puzzle) => puzzle.args !== args));
    const large = unused.filter((args) => size(args) >= smallest);
    // Some games have no larger puzzle, or none with a second trap: the nearest will do.
    const args =
      large.find((args) => trapsIn(args) >= level.traps) ??
      large.find((args) => trapsIn(args) > 0) ??
      unused.findLast((args) => trapsIn(args) > 0);
    if (!args) return undefined;
    const start = newMatch(problem, { args });
    const { side, opponent } = start;
    const words = wordsFor(start, goal, trapsIn(args));
    puzzles.push({
      title: level.title,
      args,
      side,
      opponent,
      needs: leadNeeded(start, goal),
      ...words,
      helped: HELPED,
    });
  }
  return puzzles;
}

/** Inputs on which Alice can succeed, but not by greed. The same ones on every build. */
export const findPuzzles = memoize((problem: Problem): Puzzle[] => {
  const candidates = candidatesFor(problem);
  const toWin = problem.recurrence.solo ? undefined : search(problem, candidates, 'win');
  const puzzles = toWin ?? search(problem, candidates, 'best');
  if (!puzzles) throw new Error(`The search found no puzzles for ${problem.title}.`);
  return puzzles;
});

function dareOf(start: Match): Pick<Puzzle, 'side' | 'goal' | 'met' | 'missed'> {
  const aim = aimOf(start);
  if (aim === 'win') {
    const winner = winnerOf(start) ?? 'Bob';
    const side = opponentOf(winner);
    const why =
      `It cannot be done. The solver has tried every move ${side} has, at every turn, and ` +
      `${winner} has an answer to each.`;
    return { side, goal: `You are ${side}. Can you win?`, met: why, missed: why };
  }
  const value = formatNumber(Number(start.values.value(start.game.start)));
  if (aim === 'score') {
    const why = 'More cannot be done: the solver has tried every move, at every turn.';
    return {
      side: 'Alice',
      goal: `Can you score more than ${value}?`,
      met: `You scored exactly ${value}, which is perfect play. ${why}`,
      missed: `You can score exactly ${value}, and that is worth another try. ${why}`,
    };
  }
  const held = aim === 'share' ? 'Alice' : 'Alice’s lead';
  const why =
    `Below ${value} cannot be done. The solver has tried every move Bob has, at every turn, and ` +
    `Alice has an answer to each. Any line that gives her less has a mistake of hers in it.`;
  return {
    side: 'Bob',
    goal: `You are Bob. Can you hold ${held} below ${value}?`,
    met: `You held ${held} to exactly ${value}, which is perfect play. ${why}`,
    missed: `You can hold ${held} to exactly ${value}, and that is worth another try. ${why}`,
  };
}

/** Dares the reader to beat the solver's value: which nobody can. */
export function darePuzzle(problem: Problem, args: Args): Puzzle {
  const start = newMatch(problem, { args });
  const dare = dareOf(start);
  return {
    title: 'A dare',
    args,
    opponent: 'perfect',
    needs: finalLead(start, dare.side),
    ...dare,
  };
}
