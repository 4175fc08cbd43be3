import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../../solvers/core/problem.ts';
import { finalLead, hasSetup, isOver, type Match } from '../../play/match.ts';
import { markDone, onMarksChanged, type Marks } from '../progress/marks.ts';
import { puzzleTask } from '../progress/tasks.ts';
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
  const [marks, setMarks] = useState<Marks>();
  /** The last match that the reader moved in. Each match has a solver of its own. */
  const played = useRef<Match['solver']>();
  // A link to a puzzle that has since been replaced still opens, as a plain game.
  const current = puzzles.find((puzzle) => hasSetup(match, puzzle));
  const met = current && isOver(match) && finalLead(match, match.side) >= current.needs;

  useEffect(() => onMarksChanged(setMarks), []);

  // A link to somebody else's win solves nothing.
  useEffect(() => {
    if (met && played.current === match.solver) markDone(puzzleTask(id, current));
  }, [met, current]);

  function change(next: Match): void {
    played.current = next.solver;
    setMatch(next);
  }

  const ending = current && (
    <p class={`sg-message ${met ? 'good' : 'bad'}`}>{met ? current.met : current.missed}</p>
  );

  return (
    <div id={id} class="sg-frame sg-play sg-spoils-paper not-content" data-pagefind-ignore>
      <div class="sg-row sg-needs-script" role="group" aria-label="Puzzles">
        {puzzles.map((puzzle) => (
          <button
            type="button"
            class="sg-button small"
            aria-pressed={puzzle === current}
            onClick={() => start(puzzle)}
          >
            {puzzle.title}
            {marks?.has(puzzleTask(id, puzzle)) && ' ✓'}
          </button>
        ))}
      </div>
      <p class="task" aria-live="polite">
        {current?.goal}
      </p>
      <MatchView widgetId={id} match={match} onChange={change} ending={ending} foldReview />
    </div>
  );
}
