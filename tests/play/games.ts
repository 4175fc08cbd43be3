import { findProblem } from '../../src/catalog/problems.ts';
import { newMatch, play, reply } from '../../src/play/match.ts';

export const ii = findProblem('stone-game-ii');
export const iii = findProblem('stone-game-iii');
export const eitherEnd = findProblem('predict-the-winner');

/** A match after the reader has pointed at each of `targets`, with the opponent's replies. */
export function played(problem, row, targets = [], setup = {}) {
  const start = reply(newMatch(problem, { row, side: 'Alice', opponent: 'perfect', ...setup }));
  return targets.reduce((match, target) => reply(play(match, target)), start);
}
