// Best play on a random row seldom needs a large M or a long move. On these,
// found by search, it does: they catch a solution that caps either too low.

function runs(...counted: [count: number, stones: number][]): number[] {
  return counted.flatMap(([count, stones]) =>
    new Array<number>(count).fill(stones),
  );
}

const hardRows: number[][] = [
  runs([88, 10], [12, 1000]),
  runs([50, 1], [3, 10_000], [47, 100]),
  runs([42, 100], [43, 1], [15, 1000]),
];

export default hardRows;
