import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../solvers/core/format.ts';
import { stretch } from '../../../solvers/core/picture.ts';
import { PictureView } from '../../widgets/shared/PictureView.tsx';
import { afterSwap, describeSwap, scoresWith, combinedValuesOf, type Values } from './owners.ts';
import './swap-owners.css';

const INVITATION = 'Choose one of Alice’s stones and one of Bob’s, to swap them.';

interface Props {
  values: Values;
  hers: readonly number[];
  children?: ComponentChildren;
}

/** The stones at the end of a game, in two lanes. The reader swaps any two between the players. */
export function SwapOwners({ values, hers: hersAtFirst, children }: Props): JSX.Element {
  const [hers, setHers] = useState(hersAtFirst);
  const [chosen, setChosen] = useState<number>();
  const [message, setMessage] = useState(INVITATION);
  const [a, b] = values;
  const combined = combinedValuesOf(values);
  const { alice, bob } = scoresWith(values, hers);
  const ownerOf = (stone: number): string => (hers.includes(stone) ? 'Alice' : 'Bob');

  function choose(stone: number): void {
    if (stone === chosen) {
      setChosen(undefined);
      setMessage(INVITATION);
    } else if (chosen === undefined || ownerOf(chosen) === ownerOf(stone)) {
      setChosen(stone);
      setMessage(
        `Now choose one of ${hers.includes(stone) ? 'Bob' : 'Alice'}’s stones to swap it with.`,
      );
    } else {
      const [gives, gets] = hers.includes(stone) ? [stone, chosen] : [chosen, stone];
      setHers(afterSwap(hers, { gives, gets }));
      setChosen(undefined);
      setMessage(describeSwap(values, { gives, gets }));
    }
  }

  return (
    <figure id="swap-owners" class="sg-frame sg-swap-owners not-content">
      <figcaption class="sg-prose">{children}</figcaption>
      <div class="lanes" data-pagefind-ignore>
        <p class="sg-alice">
          <b>Alice scores {alice}</b> <b class="lead">Her lead: {formatNumber(alice - bob)}</b>
        </p>
        <p class="sg-bob">
          <b>Bob scores {bob}</b>
        </p>
        <PictureView
          picture={{ kind: 'stones', values: a, bobValues: b, remaining: stretch(0, a.length) }}
          classOf={(stone) => ownerOf(stone).toLowerCase()}
          decorate={(stone, drawing) => (
            <button type="button" aria-pressed={stone === chosen} onClick={() => choose(stone)}>
              <span class="sr-only">{ownerOf(stone)}’s stone: </span>
              {drawing} sum {combined[stone]}
            </button>
          )}
        />
      </div>
      <p class="sg-message sg-needs-script" role="status" data-pagefind-ignore>
        {message}
      </p>
    </figure>
  );
}
