// Alice always wins, so only a wrong value on the way can show. On this row she
// must first fall as far behind as she can and still catch up, which catches a
// "minus infinity" that is too small.
import type { Args } from '../../input/input.ts';

const FULL = 500;
const PAIRS = 125;

const half = Array.from({ length: PAIRS }, () => [1, FULL]).flat();
const comeback = [...half, ...half.toReversed()];
// The total must be odd.
comeback[half.length]--;

const hardRows: number[][] = [comeback];

export default hardRows.map((row): Args => [row]);
