import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listOf } from '../win-or-lose/heap-table.ts';
import { Strip } from '../win-or-lose/Strip.tsx';
import { losses, sieveAfter } from './losses.ts';

/** The sieve, a loss at a time. */
export function PushedWins(): JSX.Element {
  const [step, setStep] = useState(0);
  const loss = losses[step];
  const cells = sieveAfter(loss);
  const newWins = cells.flatMap(({ isLinked }, size) => (isLinked ? size : []));
  const isLast = step === losses.length - 1;
  return (
    <>
      <Strip label="The sieve" cells={cells} columns={8} chosen={loss} />
      <p class="sg-row sg-needs-script">
        <button
          type="button"
          class="sg-button"
          aria-disabled={step === 0}
          onClick={() => setStep(Math.max(0, step - 1))}
        >
          Back
        </button>
        <button
          type="button"
          class="sg-button primary"
          onClick={() => setStep(isLast ? 0 : step + 1)}
        >
          {isLast ? 'Start again' : 'Next loss'}
        </button>
      </p>
      <p class="sg-message" role="status">
        Nothing has set {loss} to “win”, so it is a loss.{' '}
        {isLast
          ? `The table is full. We looped over the squares for only ${losses.length} of its ${cells.length} heaps.`
          : `Set the heaps that are larger by a square to “win”: ${listOf(newWins, 'and')}.`}
      </p>
    </>
  );
}
