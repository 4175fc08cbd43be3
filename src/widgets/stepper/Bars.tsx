import type { JSX } from 'preact';
import { formatNumber } from '../../../solvers/core/format.ts';
import type { Scene } from '../../story/scene.ts';
import type { Story } from '../../story/story.ts';
import { readerOf } from '../../story/variable-reader.ts';
import { variablesAt } from '../../story/variables.ts';
import './bars.css';

const MOST_DRAWN = 5;

/** The variables that a listing's view draws as bars, if it has any. */
export function Bars({
  story,
  scene: { moment },
}: {
  story: Story;
  scene: Scene;
}): JSX.Element | null {
  const drawn = story.view?.bars;
  if (!drawn) return null;
  const rows = drawn.rows(readerOf(story.replay, variablesAt(story, moment), moment.step));
  const tallest = Math.max(1, ...rows.flatMap(({ bars }) => bars.map(({ value }) => value)));
  return (
    <>
      <div class="sg-bars">
        {rows.map(({ name, bars }) => (
          <div>
            <b>{name}</b>
            <ol aria-label={name}>
              {bars.slice(0, MOST_DRAWN).map(({ key, value }) => (
                <li style={{ '--share': value / tallest }}>
                  <span>{formatNumber(value)}</span>
                  <small>
                    {key !== undefined && <span class="sr-only"> at key </span>}
                    {key}
                  </small>
                </li>
              ))}
              {bars.length === 0 && <li class="sg-muted">empty</li>}
              {bars.length > MOST_DRAWN && <li class="sg-muted">+{bars.length - MOST_DRAWN}</li>}
            </ol>
          </div>
        ))}
      </div>
      <p class="sg-bars-key sg-muted">{drawn.key}</p>
    </>
  );
}
