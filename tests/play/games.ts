import { findProblem } from '../../src/catalog/problems.ts';
import { newMatch, playById } from '../../src/play/match.ts';
import { reply } from '../../src/play/opponent.ts';

export const ii = findProblem('stone-game-ii');
export const iii = findProblem('stone-game-iii');
export const eitherEnd = findProblem('predict-the-winner');

/** A match after the reader has made the moves with these ids, with the opponent's replies. */
export function playedOn(problem, args, ids = [], setup = {}) {
  const start = reply(newMatch(problem, { args, ...setup }));
  return ids.reduce((match, id) => reply(playById(match, `${id}`)), start);
}

/** The same, for a game on one row. */
export const played = (problem, row, ...rest) => playedOn(problem, [row], ...rest);
