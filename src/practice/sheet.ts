// The questions of a printed sheet. A game and a seed always give the same ones.
import { fold } from '../../solvers/core/fold.ts';
import type { Game, Position } from '../../solvers/core/game.ts';
import type { Problem } from '../../solvers/core/problem.ts';
import { randomInteger, randomRow, seededRandom } from '../../solvers/core/random.ts';
import { valuation, type Value } from '../../solvers/core/recurrence.ts';
import type { Args } from '../../solvers/input/input.ts';
import { handySize } from '../../solvers/rules/limits.ts';
import { countsUpTo, LARGEST_COUNT, type Rules } from '../../solvers/rules/rules.ts';
import { statesOf } from './value-grids.ts';

const POSITIONS = 4;
const LARGEST_SIZE = 24;
const MOST_BOXES = 14;
const MOST_LEVELS = 5;
const MOST_CELLS = 18;

export interface Branch {
  /** The move that leads here. */
  label?: string;
  call: string;
  value: Value;
  branches: Branch[];
}

export interface Sheet {
  positions: Args[];
  tree: { args: Args; root: Branch };
  table: Args;
}

function treeOf(problem: Problem, args: Args): Branch {
  const game = problem.rules(...args);
  const { value } = valuation(game, problem.recurrence);
  const grow = (state: Position, label?: string): Branch => ({
    label,
    call: `${problem.recurrence.symbol}(${game.key(state)})`,
    value: value(state),
    branches: game.moves(state).map((move) => grow(move.next, move.label)),
  });
  return grow(game.start);
}

function treeFitsPage(game: Game): boolean {
  const { boxes, levels } = fold<Position, { boxes: number; levels: number }>(
    game,
    (_state, _moves, below) => ({
      boxes: below.reduce((sum, branch) => sum + branch.boxes, 1),
      levels: 1 + Math.max(0, ...below.map((branch) => branch.levels)),
    }),
  ).at(game.start);
  return boxes <= MOST_BOXES && levels <= MOST_LEVELS;
}

export function sheetOf(rules: Rules, problem: Problem, seed: number): Sheet {
  const random = seededRandom(seed);
  const isHeap = rules.from === 'heap';
  const ofSize = (size: number): Args => [isHeap ? size : randomRow(random, size, -5, 9)];
  const [fewest] = countsUpTo(rules, LARGEST_COUNT);

  /** The numbers in a row do not change which states there are. */
  function largestSize(fits: (game: Game) => boolean): number {
    const gameOfSize = (size: number): Game =>
      problem.rules(isHeap ? size : new Array<number>(size).fill(0));
    let size = fewest;
    while (size < LARGEST_SIZE && fits(gameOfSize(size + 1))) size++;
    return size;
  }

  // A heap has nothing but its size for the seed to change.
  const stride = isHeap ? Math.ceil(handySize(rules) / 2) : 1;
  const positions = Array.from({ length: POSITIONS }, (_, index) =>
    ofSize(fewest + 1 + index * stride + randomInteger(random, 0, stride - 1)),
  );
  const treeArgs = ofSize(largestSize(treeFitsPage));
  const tableSize = largestSize((game) => statesOf(game).length <= MOST_CELLS);
  return {
    positions,
    tree: { args: treeArgs, root: treeOf(problem, treeArgs) },
    table: ofSize(Math.max(fewest, tableSize - (isHeap ? randomInteger(random, 0, 2) : 0))),
  };
}
