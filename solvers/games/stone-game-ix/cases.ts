// On long random rows the counts of 1s and 2s are far apart, and neither is 0.
// These sit on each edge of the rule, with an even and an odd number of 0s.
import type { Args } from '../../input/input.ts';

function rowOf(zeros: number, ones: number, twos: number): Args {
  const repeat = (count: number, value: number): number[] => new Array<number>(count).fill(value);
  return [[...repeat(ones, 10_000), ...repeat(zeros, 9_999), ...repeat(twos, 9_998)]];
}

const onEdges = [30, 33_330].flatMap((count) => [
  rowOf(count + 1, count + 2, count),
  rowOf(count + 1, count + 3, count),
  rowOf(count + 1, count, count + 2),
  rowOf(count + 1, count, count + 3),
  rowOf(count + 1, 0, 2 * count),
  rowOf(count, 2 * count, 0),
  rowOf(count, 2 * count, 1),
]);

/** The product of two counts, and then one count, is past what an int and a short hold. */
const overflowing = [rowOf(0, 50_000, 50_000), rowOf(0, 2 ** 16, 1), rowOf(0, 1, 2 ** 16)];

const lastStoneDecides = rowOf(0, 99_999, 1);

const hardInputs: Args[] = [...onEdges, ...overflowing, lastStoneDecides];

export default hardInputs;
