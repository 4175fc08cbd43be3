// The package's solvers beside the baselines, on random, constant and sorted rows.
import assert from 'node:assert/strict';
import { Bench } from 'tinybench';
import { formatNumber } from '../solvers/core/format.ts';
import type { Answer, Limits, Problem } from '../solvers/core/problem.ts';
import { randomRow, seededRandom } from '../solvers/core/random.ts';
import gameII from '../solvers/games/stone-game-ii/problem.ts';
import gameIII from '../solvers/games/stone-game-iii/problem.ts';
import { flatTableII, threeVariablesIII } from './support/baselines.ts';
import { printTable, verdict } from './support/table.ts';

type Solver = (row: number[]) => Answer;

const SHAPES: Record<string, (row: number[]) => number[]> = {
  random: (row) => row,
  constant: (row) => row.fill(row[0]),
  sorted: (row) => row.sort((a, b) => a - b),
};

/** Several rows, since a processor learns the branches of one that is repeated. */
function rowsOf(shape: string, length: number, { minValue, maxValue }: Limits): number[][] {
  return Array.from({ length: 8 }, (_, seed) =>
    SHAPES[shape](randomRow(seededRandom(seed), length, minValue, maxValue)),
  );
}

/** Unlike the clock, this stands still while another program has the processor. */
function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The median CPU time of a call, in milliseconds. */
function time(solve: Solver, rows: number[][]): number {
  let calls = 0;
  const bench = new Bench({
    now: cpuMilliseconds,
    time: 500,
    iterations: 16,
    warmupTime: 150,
    warmupIterations: 2,
    throws: true,
  });
  const [{ result }] = bench
    .add('solve', () => solve(rows[calls++ % rows.length]), { async: false })
    .runSync();
  assert(result.state === 'completed');
  return result.latency.p50;
}

function formatTime(ms: number): string {
  return ms < 1 ? `${(ms * 1000).toPrecision(3)} µs` : `${ms.toPrecision(3)} ms`;
}

interface Race {
  game: Problem;
  length: number;
  baseline: Solver;
  target: number;
  /** The one shape of row that the target is for. Without it, the target is for all. */
  only?: string;
}

const races: Race[] = [
  { game: gameII, length: 100, baseline: flatTableII, target: 5 },
  { game: gameII, length: 1_000, baseline: flatTableII, target: 75 },
  {
    game: gameIII,
    length: 50_000,
    baseline: threeVariablesIII,
    target: 2.5,
    only: 'random',
  },
];

printTable(
  ['Game', 'n', 'Row', 'Baseline', 'Package', 'Speed-up', 'Target'],
  races.flatMap(({ game, length, baseline, target, only }) =>
    Object.keys(SHAPES).map((shape) => {
      const rows = rowsOf(shape, length, game.official);
      assert.deepEqual(rows.map(game.solve), rows.map(baseline));
      const [slow, fast] = [time(baseline, rows), time(game.solve, rows)];
      return [
        game.id.toUpperCase(),
        formatNumber(length),
        shape,
        formatTime(slow),
        formatTime(fast),
        `${(slow / fast).toFixed(1)}×`,
        (only ?? shape) === shape ? `${target}×: ${verdict(slow / fast >= target)}` : 'none',
      ];
    }),
  ),
);

printTable(
  ['Game II row', 'n = 1,000', 'n = 10,000', 'Growth', 'Target'],
  Object.keys(SHAPES).map((shape) => {
    const [short, long] = [1_000, 10_000].map((length) =>
      time(gameII.solve, rowsOf(shape, length, gameII.official)),
    );
    const growth = long / short;
    const target = `at most 130×: ${verdict(growth <= 130)}`;
    return [shape, formatTime(short), formatTime(long), `${growth.toFixed(0)}×`, target];
  }),
);
