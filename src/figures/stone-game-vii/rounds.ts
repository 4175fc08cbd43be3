// A game's moves in pairs: Alice's, and Bob's reply.
import type { Move } from '../../../solvers/core/game.ts';

export interface Round {
  alice: Move;
  /** Missing until he has replied, and after Alice removes the last stone. */
  bob?: Move;
}

export function roundsOf(played: readonly Move[]): Round[] {
  return played.flatMap((alice, turn) => (turn % 2 === 0 ? { alice, bob: played[turn + 1] } : []));
}

/** How far each finished round put Alice ahead, by the scores alone. */
export function gainsOf(rounds: readonly Round[]): number[] {
  return rounds.flatMap(({ alice, bob }) => (bob ? alice.points - bob.points : []));
}
