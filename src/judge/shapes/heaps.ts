// A list of heaps, whose size is all their stones.
import { countOf } from '../../../solvers/core/format.ts';
import type { Problem } from '../../../solvers/core/problem.ts';
import { randomInteger, randomRow, type Random } from '../../../solvers/core/random.ts';
import { rangeInclusive } from '../../../solvers/core/range.ts';
import type { Args } from '../../../solvers/input/input.ts';
import { everyRow, extremeLengths, listLimits, simplerRows, uniformRows } from './rows.ts';
import type { Cases, Shape } from './shape.ts';
import { mixedRows } from './styles.ts';

function cases({ official, solve }: Problem, random: Random): Cases {
  const limits = listLimits(official);

  /** Random heaps, and the same with a first heap that changes the answer, if one up to `most` does. */
  function bothSides(count: number, most: number): Args[] {
    const drawn = randomRow(random, count, 1, most);
    const answer = solve(drawn);
    const other = rangeInclusive(1, most).find((first) => solve(drawn.with(0, first)) !== answer);
    return other ? [[drawn], [drawn.with(0, other)]] : [[drawn]];
  }

  return {
    edge: rangeInclusive(1, 21).flatMap((size) => [[[size]], [new Array<number>(size).fill(1)]]),
    tiny: [...everyRow(rangeInclusive(1, 7), 3), ...everyRow([1, 2, 3], 5)].map((row) => [row]),
    random: rangeInclusive(1, 100).flatMap(() => bothSides(randomInteger(random, 2, 4), 7)),
    ladder: [[randomRow(random, 8, 20, 30)]],
    longer: rangeInclusive(2, 40).flatMap((count) =>
      [15, 511].flatMap((most) => bothSides(count, most)),
    ),
    extreme: extremeLengths(limits)
      .flatMap((length) => [...mixedRows(limits, random, length), ...uniformRows(limits, length)])
      .map((row) => [row]),
  };
}

export const heaps: Shape = {
  scale: () => ({ specialCase: 0, short: 21, medium: 240, needsMemo: 160 }),
  cases,
  simpler: simplerRows,
  nameSize: ({ unit }, size) => countOf(size, unit),
};
