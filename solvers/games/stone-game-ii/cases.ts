// Rows found by search, on which best play goes where random rows seldom take it.
// 0 and −1 are safe sentinels, for the reason given in Game I's cases.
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
  // A large M or a long move, to catch a cap on a move below 49 or on M below 25. Higher caps are
  // harmless: raising M to 25 uses up 51 piles. Code that takes all the piles when it can may also
  // cap its other moves at 48.
  runs([26, 1], [1, FULL], [16, 1], [14, FULL], [4, 10], [39, 1]),
  runs([9, FULL], [16, 1], [1, 100], [73, 1], [1, 100]),
  // Alice, then Bob, falls nearly five full piles behind, to catch a floor (the value at which the
  // best move so far starts) down to −49,987. From −500,000 one is harmless, since the player to
  // move can hold the opponent to 50 piles. Between the two nothing is proved: annealing over 500
  // million rows found no position more than five piles behind.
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
