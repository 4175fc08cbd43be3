import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { playerOnTurn } from '../../../solvers/core/game.ts';
import { Piles } from '../shared/Piles.tsx';
import { haul, result } from '../../play/commentary.ts';
import { atTurn, isReadersTurn, lineOf, scoresOf, type Match } from '../../play/match.ts';
import { bestPlayAfter, type ReviewedTurn } from '../../play/hindsight.ts';

const TURN_MS = 900;

interface Props {
  match: Match;
  mistake: ReviewedTurn;
  onChange(match: Match): void;
}

/** Best play after a mistake, beside best play without it. */
export function Refutation({ match, mistake, onChange }: Props): JSX.Element {
  const { turn, player, move } = mistake;
  const punished = bestPlayAfter(match, turn + 1);
  const avoided = bestPlayAfter(match, turn);
  const answer = punished.played.at(turn + 1);
  const [shown, setShown] = useState(Infinity);
  const playing = shown < punished.played.length;

  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => setShown(shown + 1), TURN_MS);
    return () => clearTimeout(timer);
  }, [shown, playing]);

  return (
    <>
      <p>
        <b>
          {player}’s first mistake was on turn {turn + 1}, taking {haul(match, move)}.
        </b>{' '}
        {answer && `${playerOnTurn(turn + 1)}’s best answer is ${haul(match, answer)}. `}
        In the end, {result(scoresOf(punished))}.
      </p>
      <Piles row={match.row} line={lineOf(punished).slice(0, shown)} />
      <div class="sg-row controls sg-needs-script">
        <button
          type="button"
          class="sg-button small"
          onClick={() => setShown(playing ? Infinity : turn)}
        >
          {playing ? 'Skip to the end' : 'Play it out'}
        </button>
        {isReadersTurn(match, turn) && (
          <button
            type="button"
            class="sg-button small"
            onClick={({ currentTarget }) => {
              // The review is about to go, and would take the focus with it.
              currentTarget
                .closest('.sg-play')
                ?.querySelector<HTMLElement>('.sg-board > div')
                ?.focus();
              onChange(atTurn(match, turn));
            }}
          >
            Try turn {turn + 1} again
          </button>
        )}
      </div>
      <p>
        <b>Taking {haul(match, avoided.played[turn])} was better.</b> With best play from there,{' '}
        {result(scoresOf(avoided))}.
      </p>
      <Piles row={match.row} line={lineOf(avoided)} />
    </>
  );
}
