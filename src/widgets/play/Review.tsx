import type { JSX } from 'preact';
import { formatNumber } from '../../../solvers/core/format.ts';
import { result } from '../../play/commentary.ts';
import { isReadersTurn, scoresOf, type Match } from '../../play/match.ts';
import { Refutation } from './Refutation.tsx';
import { bestPlayAfter, firstMistake, reviewTurns } from '../../play/hindsight.ts';

interface Props {
  match: Match;
  open: boolean;
  onChange(match: Match): void;
}

export function Review({ match, open, onChange }: Props): JSX.Element {
  const mistake = firstMistake(match);
  const turns = reviewTurns(match);
  const slips = turns.filter(({ turn, cost }) => cost > 0 && isReadersTurn(match, turn)).length;
  const verdict = ['every move of yours was a best move', 'one move could have been better'][slips];

  return (
    <details class="sg-review" open={open}>
      <summary>Review: {verdict ?? `${slips} moves could have been better`}</summary>
      <div class="body">
        <p>
          With best play from the start, {result(scoresOf(bestPlayAfter(match, 0)))}. A move’s cost
          is how much of the mover’s {match.terms.value.meaning} it gives up.
        </p>
        <div class="turns" role="group" aria-label="Each move’s cost" tabIndex={0}>
          <table>
            <thead>
              <tr>
                {['Turn', 'Played', 'Best', 'Cost'].map((heading) => (
                  <th scope="col">{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {turns.map(({ turn, player, move, best, cost }) => (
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
        {mistake && <Refutation match={match} mistake={mistake} onChange={onChange} />}
      </div>
    </details>
  );
}
