import type { JSX } from 'preact';
import { formatNumber } from '../../../solvers/core/format.ts';
import { imaginedResult } from '../../play/commentary.ts';
import { bestPlayAfter, keyMistakes, reviewTurns } from '../../play/hindsight.ts';
import { scoresOf, type Match } from '../../play/match.ts';
import { verdict } from '../../play/review.ts';
import { Refutation } from './Refutation.tsx';

/** A cost is in the measure of its lesson's recurrence, so each measure has its own heading. */
const COSTS = {
  total: { heading: 'Stones lost', meaning: 'how many fewer stones the mover can be sure of' },
  lead: { heading: 'Lead lost', meaning: 'how much less of a lead the mover can be sure of' },
};

interface Props {
  match: Match;
  open: boolean;
  onChange(match: Match): void;
}

export function Review({ match, open, onChange }: Props): JSX.Element {
  const { heading, meaning } = COSTS[match.terms.value.meaning];

  return (
    <details class="sg-review" open={open}>
      <summary>Review: {verdict(match)}</summary>
      <div class="body">
        {keyMistakes(match).map((mistake) => (
          <Refutation match={match} mistake={mistake} onChange={onChange} />
        ))}
        <p>
          With best play from the start, {imaginedResult(scoresOf(bestPlayAfter(match, 0)))}. The
          table has the moves that were played. “{heading}” is {meaning} than with a best move.
        </p>
        <div class="turns" role="group" aria-label="Each move’s cost" tabIndex={0}>
          <table>
            <thead>
              <tr>
                {['Turn', 'Played', 'Best', heading].map((column) => (
                  <th scope="col">{column}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {reviewTurns(match).map(({ turn, player, move, best, cost }) => (
                <tr class={cost > 0 ? 'mistake' : undefined}>
                  <th scope="row" class={`sg-${player.toLowerCase()}`}>
                    {turn + 1}. {player}
                  </th>
                  <td>{move.label}</td>
                  <td>{best.map(({ label }) => label).join(' or ')}</td>
                  <td>{formatNumber(cost)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
    </details>
  );
}
