import type { JSX } from 'preact';
import { formatNumber } from '../../../solvers/core/format.ts';
import type { Player } from '../../../solvers/core/game.ts';
import { isOver, moverOf, scoresOf, stateOf, type Match } from '../../play/match.ts';

export function Scoreboard({ match }: { match: Match }): JSX.Element {
  const { alice, bob } = scoresOf(match);
  const mover = isOver(match) ? undefined : moverOf(match);

  function card(player: Player, score: number): JSX.Element {
    const role = player === match.side ? 'you' : match.opponent;
    return (
      <p class={`score sg-${player.toLowerCase()}`} aria-current={player === mover}>
        <span>
          {player} {match.opponent !== 'friend' && <small>{role}</small>}
        </span>{' '}
        <b>{formatNumber(score)}</b>
      </p>
    );
  }

  return (
    <div class="sg-scoreboard">
      {card('Alice', alice)}
      <p class="status">{mover && match.game.status?.(stateOf(match))}</p>
      {card('Bob', bob)}
    </div>
  );
}
