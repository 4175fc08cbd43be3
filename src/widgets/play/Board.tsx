import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../../solvers/core/format.ts';
import type { Move } from '../../../solvers/core/game.ts';
import { Piles } from '../shared/Piles.tsx';
import { preview, result } from '../../play/commentary.ts';
import {
  awaitsOpponent,
  isOver,
  lineOf,
  moverOf,
  movesOf,
  play,
  scoresOf,
  targetOf,
  type Match,
} from '../../play/match.ts';
import { costOf, worthOf } from '../../play/worth.ts';

interface Props {
  match: Match;
  hints: boolean;
  showIndices?: boolean;
  onChange(match: Match): void;
}

/** The move being considered. A finger cannot hover, so its first tap only selects. */
interface Pointing {
  match: Match;
  target: number;
  tapped?: boolean;
}

function prompt(match: Match, moves: Move[]): string {
  if (isOver(match)) return `${result(scoresOf(match))}.`;
  if (awaitsOpponent(match)) return `${moverOf(match)} to move…`;
  const whose = match.opponent === 'friend' ? `${moverOf(match)}’s` : 'Your';
  const { item } = match.terms;
  const several = moves.some(({ taken }) => taken.to - taken.from > 1);
  return `${whose} move: choose ${several ? `the last ${item}` : `a ${item}`} to take.`;
}

/** The piles, with a button on each one that ends a legal move. */
export function Board({ match, hints, showIndices, onChange }: Props): JSX.Element {
  const group = useRef<HTMLDivElement>(null);
  const keysId = useId();
  const pointerType = useRef('');
  const [lastPointing, setPointing] = useState<Pointing>();
  const pointing = lastPointing?.match === match ? lastPointing : undefined;

  const moves = awaitsOpponent(match) ? [] : movesOf(match);
  const byTarget = new Map(moves.map((move) => [targetOf(match, move), move]));
  const pointed = pointing && byTarget.get(pointing.target);
  const tabStop = pointing?.target ?? Math.min(...byTarget.keys());
  const buttons = (): HTMLElement[] => [...(group.current?.querySelectorAll('button') ?? [])];

  // The group holds the keyboard's place while there is no move to make.
  useLayoutEffect(() => {
    if (document.activeElement === group.current) buttons()[0]?.focus();
  }, [match]);

  function choose(target: number, event: MouseEvent): void {
    const byKeyboard = event.detail === 0;
    const confirmed = pointing?.tapped && pointing.target === target;
    if (byKeyboard) group.current?.focus({ preventScroll: true });
    if (byKeyboard || confirmed || pointerType.current === 'mouse') onChange(play(match, target));
    else setPointing({ match, target, tapped: true });
  }

  function point(target: number): void {
    if (target !== pointing?.target) setPointing({ match, target });
  }

  function stopPointing(): void {
    setPointing((now) => (now?.tapped ? now : undefined));
  }

  function handleKey(event: KeyboardEvent): void {
    // A move pressed a moment early must not scroll the board away.
    if (event.key === ' ' && awaitsOpponent(match)) event.preventDefault();
    if (event.altKey || event.metaKey) return;
    const all = buttons();
    const at = all.indexOf(event.target as HTMLElement);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: all.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    all[to]?.focus();
  }

  function classOf(index: number): string | undefined {
    const takes = ({ taken }: Move): boolean => taken.from <= index && index < taken.to;
    if (pointed && takes(pointed)) return `trying ${moverOf(match).toLowerCase()}`;
    if (moves.some(takes)) return 'reach';
    return match.played.some(takes) ? 'gone' : undefined;
  }

  function decorate(target: number, drawing: JSX.Element): JSX.Element {
    const move = byTarget.get(target);
    if (!move) return drawing;
    const best = hints && costOf(match, move) === 0;
    return (
      <button
        type="button"
        tabIndex={target === tabStop ? 0 : -1}
        onPointerDown={(event) => (pointerType.current = event.pointerType)}
        onPointerEnter={(event) => event.pointerType === 'mouse' && point(target)}
        onPointerLeave={stopPointing}
        onFocus={() => point(target)}
        onBlur={stopPointing}
        onClick={(event) => choose(target, event)}
      >
        <span class="sr-only">{preview(match, move, hints)}</span>
        <span aria-hidden="true">{drawing}</span>
        <span class={best ? 'worth best' : 'worth'} aria-hidden="true">
          {hints && formatNumber(worthOf(match, move))}
        </span>
      </button>
    );
  }

  return (
    <div class="sg-board">
      <div
        ref={group}
        role="group"
        aria-label="Board"
        aria-describedby={keysId}
        tabIndex={-1}
        onKeyDown={handleKey}
      >
        <Piles
          row={match.row}
          line={lineOf(match)}
          showIndices={showIndices}
          classOf={classOf}
          decorate={decorate}
        />
      </div>
      <p class="prompt sg-needs-script">
        <span>{pointed ? preview(match, pointed, hints) : prompt(match, moves)}</span>
        {pointing?.tapped && (
          <button
            type="button"
            class="sg-button primary"
            onClick={(event) => choose(pointing.target, event)}
          >
            Take
          </button>
        )}
      </p>
      <p id={keysId} class="keys legend sg-muted sg-needs-script">
        By keyboard: Tab to the board, choose with the left and right arrow keys, and press Enter.
      </p>
    </div>
  );
}
