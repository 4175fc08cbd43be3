import type { Limits, Problem } from '../../solvers/core/problem.ts';
import { isFault, missesIn } from './attempt.ts';
import { SHORT } from './cases.ts';
import { bySimplicity, clamp, fit } from './rows.ts';
import { stretched } from './time-limit.ts';
import type { Row, Runner } from './types.ts';

const MAX_RUNS = 80;

/** Short rows get so long that they shrink the same everywhere, unless the code is very slow. */
const PATIENCE_MS = { longRow: 4_000, shortRow: 12_000, oneRun: 1_500 };

/** Ever smaller cuts, so that trying them again and again closes in on a threshold. */
function towardZero(value: number): number[] {
  const cuts = [2, 4, 16, 64, 256].map((parts) => value - value / parts);
  const sign = Math.sign(value);
  return [0, sign, value / 100, value / 10, ...cuts, value - sign].map(Math.trunc);
}

/** Simpler rows, the boldest cuts first. Some may be outside the limits. */
function* neighbours(limits: Limits, row: Row): Generator<Row> {
  const without = (from: number, count: number): Row => [
    ...row.slice(0, from),
    ...row.slice(from + count),
  ];
  for (let size = Math.ceil(row.length / 2); size >= 1; size = size > 4 ? size >> 1 : size - 1) {
    const step = size > 4 ? size : 1;
    for (let from = 0; from + size <= row.length; from += step) yield without(from, size);
    yield row.slice(size, -size);
  }
  const choices = row.map((value) => towardZero(value).map((to) => clamp(limits, to)));
  for (let way = 0; way < choices[0].length; way++) yield choices.map((values) => values[way]);
  for (let way = 0; way < choices[0].length; way++) {
    for (let i = 0; i < row.length; i++) {
      yield row.map((value, j) => (j === i ? choices[i][way] : value));
    }
  }
}

/** Several rows to a run, since a run may have to start a process. */
function* batches(limits: Limits, row: Row): Generator<Row[]> {
  const size = Math.max(6, 1_000 / row.length);
  let batch: Row[] = [];
  for (const neighbour of neighbours(limits, row)) {
    batch.push(...fit(limits, neighbour).filter((fitted) => bySimplicity(fitted, row) < 0));
    if (batch.length < size) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** The simplest row it can find, within the official limits, on which the code still fails. */
export async function shrink(problem: Problem, runner: Runner, start: Row): Promise<Row> {
  const began = Date.now();
  let best = start;
  let untried = batches(problem.official, best);
  for (let runs = 0; runs < MAX_RUNS; runs++) {
    const batch = untried.next();
    const patience = best.length > 2 * SHORT ? PATIENCE_MS.longRow : PATIENCE_MS.shortRow;
    if (batch.done || Date.now() - began > patience) break;
    const run = await runner.run(batch.value, { patienceMs: stretched(PATIENCE_MS.oneRun) });
    const misses = missesIn(problem, batch.value, run);
    const failing = misses.filter(isFault).map(({ row }) => row);
    if (failing.length > 0) {
      [best] = failing.sort(bySimplicity);
      untried = batches(problem.official, best);
    }
    // Each further row that runs out of time would cost a whole time limit.
    if (!misses.every(isFault)) break;
  }
  return best;
}
