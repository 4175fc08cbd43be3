import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { stretch } from '../../../solvers/core/picture.ts';
import { PictureView } from '../../widgets/shared/PictureView.tsx';
import type { Stage } from './collapse.ts';
import './collapse.css';

interface Props {
  stages: readonly Stage[];
  /** Who wins each stage's row, by a search of its own. */
  winners: readonly string[];
  children?: ComponentChildren;
}

export function CollapseView({ stages, winners, children }: Props): JSX.Element {
  const [shown, setShown] = useState(0);
  const { stones, labels, note } = stages[shown];
  return (
    <figure id="collapse" class="sg-frame sg-collapse not-content">
      <figcaption class="sg-prose">{children}</figcaption>
      <div class="tray" style={{ '--count': stones.length }} data-pagefind-ignore>
        {labels.map((label) => (
          <p>{label}</p>
        ))}
        <PictureView
          picture={{
            kind: 'stones',
            values: stones.map(({ value }) => value),
            remaining: stones.flatMap(({ isKept }, at) => (isKept ? stretch(at, at + 1) : [])),
          }}
          decorate={(at, drawing) => (
            <div style={{ '--line': stones[at].line, '--place': stones[at].place }}>{drawing}</div>
          )}
        />
      </div>
      <div class="stages sg-needs-script" role="group" aria-label="Stage" data-pagefind-ignore>
        {stages.map(({ name }, index) => (
          <button
            type="button"
            class="sg-button"
            aria-pressed={index === shown}
            onClick={() => setShown(index)}
          >
            {name}
          </button>
        ))}
      </div>
      <p class="sg-message" role="status" data-pagefind-ignore>
        {note}{' '}
        <b>
          {winners[shown]} {shown > 0 && winners[shown] === winners[0] && 'still '}wins.
        </b>
      </p>
    </figure>
  );
}
