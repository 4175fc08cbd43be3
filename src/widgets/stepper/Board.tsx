import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { countOf } from '../../../solvers/core/format.ts';
import { playerOnTurn, type Player, type Span } from '../../../solvers/core/game.ts';
import { Piles } from '../shared/Piles.tsx';
import type { Scene } from '../../story/scene.ts';
import type { Story } from '../../story/story.ts';

/** A longer row shows only this many items, round the position. */
const MOST_SHOWN = 24;

interface Props {
  story: Story;
  scene: Scene;
}

function holds(span: Span | undefined, index: number): boolean {
  return span !== undefined && span.from <= index && index < span.to;
}

function Name({ player }: { player: Player }): JSX.Element {
  return <b class={`sg-${player.toLowerCase()}`}>{player}</b>;
}

function Caption({ story: { game, row, problem }, scene }: Props): JSX.Element {
  const { state, mover, played, trying, decision } = scene;
  if (!state) return <p>{countOf(row.length, problem.item)}</p>;
  const remaining = game.remaining(state);
  const turn =
    remaining.from === remaining.to ? (
      'The game is over.'
    ) : (
      <>
        {mover ? <Name player={mover} /> : 'Either player'} to move
        {game.status && `, ${game.status(state)}`}.
      </>
    );
  if (!trying) return <p>{turn}</p>;
  if (played && !holds(remaining, trying.taken.from)) {
    return (
      <p>
        <Name player={playerOnTurn(played.length - 1)} /> tries “{trying.label}”. {turn}
      </p>
    );
  }
  return (
    <p>
      {turn} {decision?.settled && !scene.weighing ? 'Best:' : 'Trying'} “{trying.label}”.
    </p>
  );
}

/** The piles at a scene: what is gone, who took it, and the move being tried. */
export function Board({ story, scene }: Props): JSX.Element {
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
  }, [anchor, row]);

  return (
    <div class="board">
      <Caption story={story} scene={scene} />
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
