// Rows found by search, on which best play goes where random rows seldom take it.

const FULL = 10_000;

function runs(...counted: [count: number, stones: number][]): number[] {
  return counted.flatMap(([count, stones]) =>
    new Array<number>(count).fill(stones),
  );
}

// prettier-ignore
const hardRows: number[][] = [
  // A large M or a long move, to catch a cap on either. The last needs M = 25.
  runs([88, 10], [12, 1000]),
  runs([50, 1], [3, FULL], [47, 100]),
  runs([42, 100], [43, 1], [15, 1000]),
  runs([11, 5000], [2, 100], [1, 1], [1, FULL], [1, 1], [10, 10], [73, 1], [1, 100]),
  // Alice, then Bob, falls nearly four full piles behind, to catch a small "infinity".
  runs([2, 1], [1, FULL], [2, 1], [1, FULL], [1, 1], [7, FULL], [3, 1],
    [5, FULL], [1, 1], [10, FULL], [67, 1]),
  runs([3, 1], [1, FULL], [4, 1], [1, FULL], [6, 1], [1, FULL], [3, 1],
    [11, FULL], [1, 1], [3, FULL], [4, 1], [5, FULL], [57, 1]),
];

export default hardRows;
