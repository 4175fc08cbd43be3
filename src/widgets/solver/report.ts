import type { Scores, Span } from '../../../solvers/core/game.ts';
import type { Answer, Approach, Problem } from '../../../solvers/core/problem.ts';

const MOST_TURNS_KEPT = 500;

export interface Report {
  answer: Answer;
  scores: Scores;
  /** The start of a line of best play, and how many turns all of it has. */
  line: Span[];
  turns: number;
}

/** Runs the plain listing or, without an approach, the fastest solver. */
export function report(
  problem: Problem,
  approach: Approach | undefined,
  row: readonly number[],
): Report {
  const answer = (approach ?? problem).solve([...row]);
  const { scores, line } = problem.bestPlay(row);
  return { answer, scores, line: line.slice(0, MOST_TURNS_KEPT), turns: line.length };
}
