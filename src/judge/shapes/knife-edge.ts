// A winner's name hides most errors in the score. Where the winner changes, the smallest shows.
import type { Answer, Problem } from '../../../solvers/core/problem.ts';
import type { Args } from '../../../solvers/input/input.ts';
import { listLimits, type Row } from './rows.ts';
import { clamp, turningPoint } from './values.ts';

const MOST_TRIES = 40;

/** The input with its first value on and around a change of answer, or else as it is. */
export function onKnifeEdge({ official, solve }: Problem, rows: readonly Row[]): Args[] {
  const limits = listLimits(official);
  const startingWith = (value: number): Args => rows.with(0, rows[0].with(0, clamp(limits, value)));
  const answerAt = (value: number): Answer => solve(...startingWith(value));
  const { minValue, maxValue } = limits;
  // More is not always better, so the answer may change between two ends that agree.
  for (const high of [maxValue, minValue + 1, minValue + 2]) {
    const edge = turningPoint(answerAt, minValue, clamp(limits, high));
    if (edge !== undefined) return [edge, edge - 1, edge + 1].map(startingWith);
  }
  return [rows];
}

/** Inputs on both sides of a change of answer, if a few draws find one. */
export function tellingInputs(problem: Problem, draw: (tries: number) => Row[]): Args[] {
  let inputs: Args[] = [];
  for (let tries = 0; tries <= MOST_TRIES && inputs.length < 2; tries++) {
    inputs = onKnifeEdge(problem, draw(tries));
  }
  return inputs;
}
