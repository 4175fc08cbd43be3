// The widgets as a lesson's tags use them. A page that already has a Problem uses them directly.
import { Play } from './Play.tsx';
import { PuzzleSet } from './PuzzleSet.tsx';
import { withProblem } from './withProblem.tsx';

export const PlayIsland = withProblem(Play);
export const PuzzlesIsland = withProblem(PuzzleSet);
