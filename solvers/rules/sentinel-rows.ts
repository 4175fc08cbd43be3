// Rows on which a memo is exponential if it takes a given number for "not computed yet". The memo
// may hold the lead of the player to move, Alice's lead or a total, so each gets rows on which many
// positions have that value. They are not proved to work under every twist.
import { sumOf } from '../core/picture.ts';
import { split } from '../core/split.ts';
import { judgedInput, LARGEST_JUDGED_VALUE as MAX } from './limits.ts';
import { countsUpTo, LARGEST_COUNT, type Rules } from './rules.ts';
import { solveHeaps } from './solve-heap.ts';
import { solveRow } from './solve-row.ts';

/** The nearest value that a stone may have. */
export function clipped(value: number): number {
  // Adding zero turns −0 into 0.
  return Math.min(Math.max(Math.round(value), -MAX), MAX) + 0;
}

function zeros(count: number): number[] {
  return new Array<number>(count).fill(0);
}

/** Long enough for billions of calls, and short enough to cost a right memo little. */
function lengthFor(rules: Rules): number {
  const [fewest] = countsUpTo(rules, LARGEST_COUNT);
  const wanted = rules.from === 'ends' ? 70 + 30 * fewest : 150 + 50 * fewest;
  return Math.min(wanted, judgedInput(rules).maxSize);
}

export function zeroRow(rules: Rules): number[] {
  return zeros(lengthFor(rules));
}

/**
 * Builds a row from its back. Every move from the front takes the first stone, so that stone can
 * set the position's value. `stoneFor` is given the row with a 0 there, and the lead on it.
 */
function steered(rules: Rules, stoneFor: (lead: number, row: number[]) => number): number[] {
  const row = zeros(countsUpTo(rules, LARGEST_COUNT)[0] - 1);
  for (const length = lengthFor(rules); row.length < length;) {
    row.unshift(0);
    row[0] = clipped(stoneFor(solveRow(rules, row).answer, row));
  }
  return row;
}

/** A pattern of multiples of the value, which runs outward from one stone that is a multiple short. */
function dented(rules: Rules, value: number, pattern: number[]): number[] {
  const length = lengthFor(rules);
  const dent = rules.from === 'ends' ? length >> 1 : length - 1;
  return zeros(length).map((_, i) => {
    const multiple = pattern[Math.abs(i - dent) % pattern.length];
    return clipped(value * (i === dent ? multiple - 1 : multiple));
  });
}

/** Found by search. A twist can forbid the one best move, so these have several that tie. */
const TIED_PATTERNS = [
  [2, 0, 2],
  [2, 0, 0, 2],
];

function fromFront(rules: Rules, sentinel: number): number[][] {
  const { wins } = solveHeaps({ ...rules, win: 'last' }, lengthFor(rules));
  const worse = rules.win === 'least' ? sentinel : -sentinel;
  return [
    ...[sentinel, -sentinel].flatMap((value) => [
      steered(rules, (lead) => value - lead),
      // A total is half of the lead plus the stones that are left.
      steered(rules, (lead, row) => value - (lead + sumOf(row)) / 2),
    ]),
    // Whoever wins the race to the last stone gains the sentinel, so Alice's lead stays the same.
    steered(rules, (lead, { length }) => (wins(length) ? -worse : worse) - lead),
    ...(rules.twist === 'no-repeat' ? TIED_PATTERNS : []).map((pattern) =>
      dented(rules, worse, pattern),
    ),
  ];
}

function fromEnds(rules: Rules, sentinel: number): number[][] {
  const worse = rules.win === 'least' ? sentinel : -sentinel;
  const row = zeroRow(rules);
  const amidZeros = (core: number[]): number[] =>
    row.toSpliced((row.length - core.length) >> 1, core.length, ...core);
  // Each player gets one stone of each pair.
  const shared = split(sentinel, MAX).flatMap((part) =>
    [part, part].map((stone) => Math.sign(worse) * stone),
  );
  if (shared.length > row.length / 2) return [];
  if (sentinel > MAX) return [amidZeros(shared), amidZeros(shared.map((stone) => -stone))];
  return [
    amidZeros(shared),
    amidZeros([-worse]),
    row.map(() => worse),
    dented(rules, worse, [2, 0]),
  ];
}

/** For the sentinel and for minus the sentinel, which is above 0. */
export function rowsAgainst(rules: Rules, sentinel: number): number[][] {
  const hasOneLine = rules.from === 'front' && rules.take.length === 1;
  if (hasOneLine || 2 * sentinel > MAX * lengthFor(rules)) return [];
  return (rules.from === 'ends' ? fromEnds : fromFront)(rules, sentinel);
}
