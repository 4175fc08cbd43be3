// Random rows keep every lead small. These drive it into the millions, and then
// back to exactly level, so that a value clipped on the way changes the winner.

function repeat(times: number, block: number[]): number[] {
  return Array.from({ length: times }, () => block).flat();
}

/**
 * Whatever the mover takes from a block of four, the opponent takes the rest.
 * Each block in front gains the mover 4,000, and each behind loses them 2,000.
 */
function swing(blocks: number): number[] {
  return [
    ...repeat(blocks, [1000, 1000, 1000, -1000]),
    ...repeat(2 * blocks, [-1000, 0, 0, 1000]),
  ];
}

const hardRows: number[][] = [3, 10, 80, 400, 4166].map(swing);

export default hardRows;
