// The game that follows each of Alice's two safe openings.
import { opponentOf, type Player } from '../../../solvers/core/game.ts';
import { safeRun } from '../../../solvers/games/stone-game-ix/fastest.ts';

export interface Opening {
  /** The remainders in the order taken. The last may be the one that loses. */
  taken: number[];
  /** Those that nobody gets to take. */
  left: number[];
  endsInBust: boolean;
  winner: Player;
  outcome: string;
}

/** `counts` has the number of stones with each remainder. */
export function openWith(counts: readonly number[], first: number): Opening {
  const stones = counts.flatMap((count, remainder) => new Array<number>(count).fill(remainder));
  const run = safeRun(stones, first);
  const unsafe = stones.filter((_, index) => !run.includes(index));
  if (run.length === 0) {
    const outcome = `There is no ${first} to start with.`;
    return { taken: [], left: unsafe, endsInBust: false, winner: 'Bob', outcome };
  }

  // The 0s may go at any time. Taking them at once keeps the forced moves together.
  const replies = run.slice(1).map((index) => stones[index]);
  const safe = [first, ...replies.filter((r) => r === 0), ...replies.filter((r) => r !== 0)];
  if (unsafe.length === 0) {
    const outcome = 'The stones run out, so Bob wins.';
    return { taken: safe, left: [], endsInBust: false, winner: 'Bob', outcome };
  }

  const [losing, ...left] = unsafe;
  const loser = safe.length % 2 === 0 ? 'Alice' : 'Bob';
  const winner = opponentOf(loser);
  const outcome = `${loser} has to take a ${losing}, so ${winner} wins.`;
  return { taken: [...safe, losing], left, endsInBust: true, winner, outcome };
}
