import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { countOf } from '../../../solvers/format.ts';
import { playerOnTurn, type Span } from '../../../solvers/game.ts';
import { Piles } from '../shared/Piles.tsx';
import type { Scene } from './scene.ts';
import type { Story } from './story.ts';

/** A longer row shows only this many items, round the position. */
const MOST_SHOWN = 40;

function holds(span: Span | undefined, index: number): boolean {
  return span !== undefined && span.from <= index && index < span.to;
}

function caption(
  { game, row, problem }: Story,
  { state, mover, played, trying }: Scene,
): JSX.Element {
  if (!state) return <>{countOf(row.length, problem.item)}</>;
  const { from, to } = game.remaining(state);
  const status = game.status ? `, ${game.status(state)}` : '';
  const justPlayed = trying && !holds({ from, to }, trying.taken.from);
  const actor = played && playerOnTurn(played.length - (justPlayed ? 1 : 0));
  return (
    <>
      {trying && actor && (
        <>
          <b class={`sg-${actor.toLowerCase()}`}>{actor}</b> tries “{trying.label}”.{' '}
        </>
      )}
      {from === to ? (
        'Game over'
      ) : (
        <>
          {mover ? <b class={`sg-${mover.toLowerCase()}`}>{mover}</b> : 'Either player'} to move
          {status}
        </>
      )}
      {trying && !actor && `: “${trying.label}”`}
    </>
  );
}

/** The piles at a scene: what is gone, who took it, and the move being tried. */
export function Board({ story, scene }: { story: Story; scene: Scene }): JSX.Element {
  const { row, game } = story;
  const { state, played, trying } = scene;
  const strip = useRef<HTMLDivElement>(null);
  const remaining = state && game.remaining(state);
  const anchor = Math.min(row.length - 1, trying?.taken.from ?? remaining?.from ?? 0);
  const first = Math.max(0, Math.min(anchor - 4, row.length - MOST_SHOWN));
  const shift = (index: number): number => Math.max(0, index - first);

  useLayoutEffect(() => {
    const box = strip.current;
    const item = box?.querySelectorAll('li')[anchor - first];
    if (box && item) box.scrollLeft = item.offsetLeft - item.offsetWidth * 1.5;
  }, [anchor]);

  return (
    <div class="board">
      <p>{caption(story, scene)}</p>
      <div ref={strip} class="strip" role="group" aria-label="The position" tabIndex={0}>
        <Piles
          row={row.slice(first, first + MOST_SHOWN)}
          line={
            story.tree &&
            (played ?? []).map(({ from, to }) => ({ from: shift(from), to: shift(to) }))
          }
          showIndices
          firstIndex={first}
          classOf={(index) => {
            if (holds(trying?.taken, first + index)) return 'trying';
            return remaining && !holds(remaining, first + index) ? 'gone' : undefined;
          }}
        />
      </div>
    </div>
  );
}
