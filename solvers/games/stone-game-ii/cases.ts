// Rows found by search, on which best play goes where random rows seldom take it.
import type { Args } from '../../input/input.ts';

const FULL = 10_000;

function runs(...counted: [count: number, stones: number][]): number[] {
  return counted.flatMap(([count, stones]) => new Array<number>(count).fill(stones));
}

/** In the picture, # is a full pile and a dot is one stone. */
function drawn(picture: string): number[] {
  return [...picture].map((pile) => (pile === '#' ? FULL : 1));
}

const hardRows: number[][] = [
  // A large M or a long move, to catch a cap on either.
  runs([26, 1], [1, FULL], [16, 1], [14, FULL], [4, 10], [39, 1]),
  runs([9, FULL], [16, 1], [1, 100], [73, 1], [1, 100]),
  // Alice, then Bob, falls nearly five full piles behind, to catch a small "infinity".
  drawn(
    '..#..#.#######..#.#...#...#..#####.#.....##.......' +
      '#.#..############.#....#..#...#.#...#########.####',
  ),
  drawn(
    '#..#..#.#######.#..#...#..#.######.##..#..#.#...#.' +
      '...##########..#...##.#..#########..#.#####.#.####',
  ),
];

export default hardRows.map((row): Args => [row]);
