// A floor (the value at which the best move so far starts) of 1 or below is harmless: a move and its
// reply differ by the stone that the reply removes, so the player to move always leads. For the same
// reason 0 and −1 are safe sentinels.
import type { Args } from '../../input/input.ts';

// Found by search: the only best move removes an end that is 450 times the other.
const hardInputs: Args[] = [[[2, 1, 1000, 900]]];

export default hardInputs;
