import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { arithmetic, winners, type Option } from '../../story/decision.ts';
import type { Scene } from '../../story/scene.ts';
import type { Story } from '../../story/story.ts';
import { showValue } from '../../story/variables.ts';

const MOST_LISTED = 8;

interface Props {
  story: Story;
  scene: Scene;
  /** Shows the replies, and leaves the sums to the reader. */
  predicting: boolean;
  asking: boolean;
  onJump(step: number): void;
}

/** Where a value comes from: each move weighed so far, which leads back to its reply. */
export function Options({ story, scene, predicting, asking, onJump }: Props): JSX.Element {
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = pane.current;
    const won = box?.querySelector<HTMLElement>('.won');
    box?.scrollTo(0, won ? won.offsetTop + won.offsetHeight - box.clientHeight : 0);
  }, [scene, asking]);

  const { node, caller } = scene;
  const decision = caller && node?.children.length === 0 ? caller : scene.decision;
  if (!decision) return <div class="options" />;
  const worked = !predicting || (!asking && decision === scene.decision && decision.settled);
  const best = worked ? winners(decision) : [];
  const { options } = decision;
  const end = Math.max(MOST_LISTED, best.length > 0 ? options.indexOf(best[0]) + 2 : 0);
  // A shortlist would either leave out the best move or point to it.
  const listed = worked ? options.slice(0, end).slice(-MOST_LISTED) : options;
  const text = (option: Option): string =>
    `${option.move.label}: ${worked ? arithmetic(story, decision, option) : `${option.name} = ${showValue(story, option.reply, 0)}`}`;

  return (
    <div
      ref={pane}
      class="options"
      role="group"
      aria-label={`Moves tried from ${decision.name}`}
      tabIndex={0}
    >
      <p>
        <b>Moves from {decision.name}</b>
        {listed.length < options.length && ` (${listed.length} of ${options.length})`}
      </p>
      <ul>
        {listed.map((option) => {
          const { source } = option;
          const won = best.includes(option);
          return (
            <li class={won ? 'won' : undefined}>
              {source === undefined ? (
                text(option)
              ) : (
                <button
                  type="button"
                  title={`Go to where ${option.name} was computed`}
                  onClick={() => onJump(source)}
                >
                  {text(option)}
                </button>
              )}
              {won && <span class="sr-only"> (best)</span>}
            </li>
          );
        })}
        {options.length === 0 && <li class="sg-muted">No move tried yet</li>}
      </ul>
    </div>
  );
}
