import { minimax } from '../../../solvers/minimax.ts';
import { findProblem } from '../../../src/catalog/problems.ts';
import { newMatch, play, reply } from '../../../src/widgets/play/match.ts';

export const ii = findProblem('stone-game-ii');
export const iii = findProblem('stone-game-iii');

/** A match after the reader has pointed at each of `targets`, with the opponent's replies. */
export function played(problem, row, targets = [], setup = {}) {
  const start = reply(newMatch(problem, { row, side: 'Alice', opponent: 'perfect', ...setup }));
  return targets.reduce((match, target) => reply(play(match, target)), start);
}

/** A game of another shape: a move takes the item at either end. */
export function eitherEnd(row) {
  const take = (label, index, next) => ({
    label,
    points: row[index],
    taken: { from: index, to: index + 1 },
    next,
  });
  return {
    start: { left: 0, right: row.length - 1 },
    moves: ({ left, right }) =>
      left > right
        ? []
        : [
            take('take left', left, { left: left + 1, right }),
            take('take right', right, { left, right: right - 1 }),
          ],
    key: ({ left, right }) => `${left}, ${right}`,
    remaining: ({ left, right }) => ({ from: left, to: right + 1 }),
  };
}

export function eitherEndMatch(row) {
  const game = eitherEnd(row);
  return { ...played(iii, row), game, solver: minimax(game) };
}
