import type { JSX } from 'preact';
import { awaitsOpponent, play, redo, stateOf, undo, type Match } from '../../play/match.ts';
import { FullScreenButton } from '../shared/FullScreenButton.tsx';

interface Props {
  match: Match;
  onChange(match: Match): void;
  /** Whether a clicker may go past the moves that have been made, by best play. */
  showsBest: boolean;
}

/** Puts a board in full screen, where a clicker steps through the game. */
export function ProjectBoard({ match, onChange, showsBest }: Props): JSX.Element {
  function afterBestMove(): Match | undefined {
    if (!showsBest || awaitsOpponent(match)) return undefined;
    const [best] = match.solver.bestLine(stateOf(match));
    return best && play(match, best);
  }

  return (
    <FullScreenButton
      within=".sg-play"
      onBack={() => onChange(undo(match) ?? match)}
      onForward={() => onChange(redo(match) ?? afterBestMove() ?? match)}
    />
  );
}
