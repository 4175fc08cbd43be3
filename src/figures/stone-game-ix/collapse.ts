// A row of stones, with more of it forgotten at each stage.
import { formatNumber } from '../../../solvers/core/format.ts';

export interface Stone {
  value: number;
  /** Where it is drawn. */
  line: number;
  place: number;
  isKept: boolean;
}

export interface Stage {
  name: string;
  stones: Stone[];
  /** One for each line, once the stones are sorted into lines. */
  labels: string[];
  note: string;
}

/** How many stones leave each remainder. */
export function countsOf(row: readonly number[]): number[] {
  return [0, 1, 2].map((remainder) => row.filter((stone) => stone % 3 === remainder).length);
}

export function stagesOf(row: readonly number[]): Stage[] {
  const counts = countsOf(row);
  const [zeros, ones, twos] = counts;
  const inRow = row.map((value, place) => ({ value, line: 1, place, isKept: true }));
  const remainders = inRow.map((stone) => ({ ...stone, value: stone.value % 3 }));
  const sorted = remainders.map((stone, index) => ({
    ...stone,
    line: stone.value,
    place: countsOf(row.slice(0, index))[stone.value],
  }));
  const labels = counts.map((count, remainder) => `c${'₀₁₂'[remainder]} = ${count}`);
  const sets = formatNumber(2 ** row.length);
  const choices = counts.map((count) => count + 1);
  return [
    {
      name: 'Stones',
      stones: inRow,
      labels: [],
      note: `Each stone is taken or not, so there are ${sets} possible sets.`,
    },
    {
      name: 'Mod 3',
      stones: remainders,
      labels: [],
      note: 'Replace each value with its remainder. Now there are only three kinds of stone.',
    },
    {
      name: 'Counts',
      stones: sorted,
      labels,
      note:
        'Only the number of stones of each kind matters. That leaves ' +
        `${choices.join(' × ')} = ${(zeros + 1) * (ones + 1) * (twos + 1)} states instead of ${sets}.`,
    },
    {
      name: 'Pairs',
      stones: sorted.map((stone) => ({
        ...stone,
        isKept: stone.value !== 0 || stone.place < zeros % 2,
      })),
      labels: labels.with(0, `c₀ is ${zeros % 2 === 0 ? 'even' : 'odd'}`),
      note: 'A 0 only passes the turn, so two 0s cancel out. The next section explains why.',
    },
  ];
}

/** The row that a stage stands for. A 3 plays the part of a 0, which the rules do not allow. */
export function rowOf({ stones }: Stage): number[] {
  return stones.filter(({ isKept }) => isKept).map(({ value }) => value || 3);
}
