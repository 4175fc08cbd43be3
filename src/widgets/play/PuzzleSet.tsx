import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Problem } from '../../../solvers/core/problem.ts';
import { finalLead, hasSetup, isOver } from '../../play/match.ts';
import { MatchView } from './MatchView.tsx';
import type { Puzzle } from '../../play/puzzles.ts';
import { useMatch } from './useMatch.ts';

interface Props {
  id: string;
  problem: Problem;
  puzzles: Puzzle[];
}

export function PuzzleSet({ id, problem, puzzles }: Props): JSX.Element {
  const { match, setMatch, start } = useMatch(id, problem, puzzles[0]);
  const [solved, setSolved] = useState<Puzzle[]>([]);
  // A link to a puzzle that has since been replaced still opens, as a plain game.
  const current = puzzles.find((puzzle) => hasSetup(match, puzzle));
  const met = current && isOver(match) && finalLead(match, match.side) >= current.needs;

  useEffect(() => {
    if (met) setSolved((earlier) => [...earlier, current]);
  }, [met, current]);

  const ending = current && (
    <p class={`sg-message ${met ? 'good' : 'bad'}`}>{met ? current.met : current.missed}</p>
  );

  return (
    <div id={id} class="sg-frame sg-play not-content" data-pagefind-ignore>
      <div class="sg-row sg-needs-script" role="group" aria-label="Puzzles">
        {puzzles.map((puzzle) => (
          <button
            type="button"
            class="sg-button small"
            aria-pressed={puzzle === current}
            onClick={() => start(puzzle)}
          >
            {puzzle.title}
            {solved.includes(puzzle) && ' ✓'}
          </button>
        ))}
      </div>
      <p class="task" aria-live="polite">
        {current?.goal}
      </p>
      <MatchView widgetId={id} match={match} onChange={setMatch} ending={ending} foldReview />
    </div>
  );
}
