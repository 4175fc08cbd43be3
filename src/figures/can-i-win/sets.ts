// Every set of used numbers, by its bitmask, valued from the rules.
import range from 'lodash/range.js';
import { usedOf } from '../../../solvers/core/moves/any-item.ts';
import { sumOf } from '../../../solvers/core/picture.ts';
import { valuation } from '../../../solvers/core/recurrence.ts';
import { recurrence, rules } from '../../../solvers/games/can-i-win/rules.ts';

export interface SolvedSet {
  numbers: number[];
  total: number;
  isOver: boolean;
  /** A number with which the player to move wins, if there is one. */
  winningPick?: number;
}

export function solveSets(highest: number, target: number): SolvedSet[] {
  const game = rules(highest, target);
  const { value } = valuation(game, recurrence);
  const all = range(1, highest + 1);
  return range(2 ** highest).map((used) => {
    const numbers = usedOf(all, { used });
    const moves = game.moves({ used });
    const winning = moves.find(({ next }) => !value(next));
    const winningPick = winning && all[winning.handle];
    return { numbers, total: sumOf(numbers), isOver: moves.length === 0, winningPick };
  });
}

/** The mask of another set with the same total, or −1. */
export function twinOf(sets: readonly SolvedSet[], used: number): number {
  return sets.findIndex(({ total }, other) => other !== used && total === sets[used].total);
}

function outcomeOf({ isOver, winningPick }: SolvedSet): string {
  if (isOver) return 'the target is reached, so the player to move has lost';
  return winningPick
    ? `the player to move wins by picking ${winningPick}`
    : 'the player to move loses';
}

function nameOf({ numbers }: SolvedSet): string {
  return `{${numbers.join(', ')}}`;
}

export function describeSet(sets: readonly SolvedSet[], used: number): string {
  const set = sets[used];
  const own = `With ${nameOf(set)} used, the total is ${set.total} and ${outcomeOf(set)}.`;
  const twin = sets[twinOf(sets, used)];
  if (!twin) return own;
  const joiner = !twin.winningPick === !set.winningPick ? 'and' : 'but';
  return `${own} ${nameOf(twin)} has the same total, ${joiner} there ${outcomeOf(twin)}.`;
}
