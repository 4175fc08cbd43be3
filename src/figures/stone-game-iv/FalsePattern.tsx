import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { heapCells } from '../win-or-lose/heap-cells.ts';
import { listOf, whyWonOrLost } from '../win-or-lose/heap-table.ts';
import { Strip } from '../win-or-lose/Strip.tsx';
import { SEEMING_PERIOD, surprises, table } from './losses.ts';

const FIRST_SHOWN = 3 * SEEMING_PERIOD;

/** The table a row at a time, so that the reader trusts its pattern before it breaks. */
export function FalsePattern(): JSX.Element {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const [chosen, setChosen] = useState(FIRST_SHOWN - SEEMING_PERIOD);
  const broken = surprises.filter((size) => size < shown);
  const isWhole = shown === table.length;

  function show(count: number): void {
    const rowStart = count - SEEMING_PERIOD;
    setShown(count);
    setChosen(surprises.find((size) => rowStart <= size && size < count) ?? rowStart);
  }

  const cells = heapCells(table, chosen)
    .slice(0, shown)
    .map((cell, size) => (broken.includes(size) ? { ...cell, isCrossed: true } : cell));
  return (
    <>
      <p class="sg-row sg-needs-script">
        <button
          type="button"
          class="sg-button primary"
          onClick={() => show(isWhole ? FIRST_SHOWN : shown + SEEMING_PERIOD)}
        >
          {isWhole ? 'Start again' : 'Add a row'}
        </button>
      </p>
      <Strip
        label="Heaps"
        cells={cells}
        columns={SEEMING_PERIOD}
        chosen={chosen}
        onChoose={setChosen}
      />
      <p class={`sg-message ${broken.length > 0 ? 'bad' : ''}`} role="status">
        <b>
          {broken.length > 0
            ? `The pattern fails at ${listOf(broken, 'and')} (✗).`
            : `The pattern holds up to ${shown - 1}.`}
        </b>{' '}
        {whyWonOrLost(table, chosen)}
      </p>
    </>
  );
}
