import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { turnsOf } from '../../../solvers/core/line.ts';
import { stretch } from '../../../solvers/core/picture.ts';
import { PictureView } from '../../widgets/shared/PictureView.tsx';
import { openWith } from './openings.ts';
import './both-openings.css';

/** Of each kind. Three times as many stones fit across a phone. */
const MOST = 4;

function Line({ counts, first }: { counts: readonly number[]; first: number }): JSX.Element {
  const { taken, left, endsInBust, outcome } = openWith(counts, first);
  const values = [...taken, ...left];
  const turns = turnsOf(taken.map((_, from) => ({ touches: { from, to: from + 1 }, points: 0 })));
  return (
    <div class="line">
      <p>
        <b>Start with a {first}.</b> <span role="status">{outcome}</span>
      </p>
      <PictureView
        picture={{ kind: 'stones', values, remaining: stretch(0, values.length) }}
        turns={turns}
        classOf={(index) => (endsInBust && index === taken.length - 1 ? 'bust' : undefined)}
      />
    </div>
  );
}

interface Props {
  counts: readonly number[];
  children?: ComponentChildren;
}

/** The reader sets the three counts, and sees the whole game after each opening. */
export function BothOpenings({ counts: countsAtFirst, children }: Props): JSX.Element {
  const [counts, setCounts] = useState(countsAtFirst);

  function stepButton(remainder: number, step: 1 | -1): JSX.Element {
    const next = counts[remainder] + step;
    const isAllowed = next >= 0 && next <= MOST;
    return (
      <button
        type="button"
        class="sg-button sg-needs-script"
        aria-label={`${step > 0 ? 'Add' : 'Remove'} a ${remainder}`}
        aria-disabled={!isAllowed}
        onClick={() => isAllowed && setCounts(counts.with(remainder, next))}
      >
        {step > 0 ? '+' : '−'}
      </button>
    );
  }

  return (
    <figure id="both-openings" class="sg-frame sg-both-openings not-content">
      <figcaption class="sg-prose">{children}</figcaption>
      <div class="counts" data-pagefind-ignore>
        {counts.map((count, remainder) => (
          <div>
            <b>
              c<sub>{remainder}</sub> = {count}
            </b>
            {stepButton(remainder, -1)}
            {stepButton(remainder, 1)}
          </div>
        ))}
      </div>
      <div data-pagefind-ignore>
        <Line counts={counts} first={1} />
        <Line counts={counts} first={2} />
      </div>
    </figure>
  );
}
