import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Move, Player } from '../../../solvers/core/game.ts';
import { sumOf } from '../../../solvers/core/picture.ts';
import problem from '../../../solvers/games/stone-game-vii/problem.ts';
import { newMatch, play } from '../../play/match.ts';
import { Board } from '../../widgets/play/Board.tsx';
import { RestartButton } from '../../widgets/play/RestartButton.tsx';
import { gainsOf, roundsOf } from './rounds.ts';
import '../../widgets/play/play.css';
import './move-and-reply.css';

interface ScoreProps {
  row: readonly number[];
  player: Player;
  move: Move;
  /** The index of the stone that Bob removed in this round. */
  bobStone?: number;
}

/** The stones that a move scored, each in its own place and as wide as its value. */
function Score({ row, player, move, bobStone }: ScoreProps): JSX.Element {
  const { left, right } = move.next;
  return (
    <p class={`score ${player.toLowerCase()}`}>
      <b class={`sg-${player.toLowerCase()}`}>
        {player} {move.points}
      </b>
      <span class="stones">
        {row.map((value, index) => {
          const isScored = left <= index && index <= right;
          const classes = [isScored && 'scored', index === bobStone && 'gap'].filter(Boolean);
          return (
            <span class={classes.join(' ')} style={{ flexGrow: value }}>
              {isScored && value}
            </span>
          );
        })}
      </span>
    </p>
  );
}

interface Props {
  row: readonly number[];
  children?: ComponentChildren;
}

/** The reader moves for both players, and sees each reply's score under the move's. */
export function MoveAndReply({ row, children }: Props): JSX.Element {
  // One round is played already, so the figure makes its point before a touch.
  const [match, setMatch] = useState(() => {
    const start = newMatch(problem, { args: [row], opponent: 'friend' });
    return play(start, ...start.solver.bestLine().slice(0, 2));
  });
  const rounds = roundsOf(match.played);
  const gains = gainsOf(rounds);

  return (
    <div id="move-and-reply" class="sg-frame sg-play sg-rounds not-content" data-pagefind-ignore>
      <div class="sg-prose">{children}</div>
      <Board match={match} hints={false} onChange={setMatch} />
      {rounds.map(({ alice, bob }) => (
        <div class="round">
          <Score row={row} player="Alice" move={alice} bobStone={bob?.handle} />
          {bob && <Score row={row} player="Bob" move={bob} bobStone={bob.handle} />}
          {bob && (
            <p>
              {alice.points} − {bob.points} = <b>{alice.points - bob.points}</b>, the stone that Bob
              removed.
            </p>
          )}
        </div>
      ))}
      <p class="sg-message" role="status">
        {gains.length === 0
          ? 'Make a move for Alice, and a reply for Bob.'
          : `Bob has removed ${gains.join(' + ')}. After his latest move, Alice leads by ${sumOf(gains)}.`}
      </p>
      <RestartButton match={match} onChange={setMatch} />
    </div>
  );
}
