// Random rows keep every lead small. On these, best play passes through a lead
// of forty million and ends within a point or two of level, so that a value
// clipped or rounded on the way changes the winner.

const MAX = 10_000_000;

function swing(dent: number, middle: number): number[] {
  const front = [0, MAX, 0, MAX, 0, MAX - dent, 0, 0, MAX, 0];
  return [...front, middle, 0, MAX, 0, MAX, 0, MAX, 0, MAX];
}

const hardRows: number[][] = [0, 1, 3].flatMap((dent) =>
  [0, 1, 2].map((middle) => swing(dent, middle)),
);

export default hardRows;
