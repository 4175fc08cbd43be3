import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { heapCells } from '../win-or-lose/heap-cells.ts';
import { Options } from '../win-or-lose/Options.tsx';
import { Strip } from '../win-or-lose/Strip.tsx';
import { grundyTable, TAKES, whyValued, type GameName } from './grundy-values.ts';

const NAMES = Object.keys(TAKES) as GameName[];

/** Each heap's Grundy value, and the values from which it comes. */
export function MexStrip(): JSX.Element {
  const [name, setName] = useState(NAMES[0]);
  const [chosen, setChosen] = useState(6);
  const table = grundyTable(name);
  return (
    <>
      <Options label="Take" options={NAMES} chosen={name} onChoose={setName} />
      <Strip
        label="Heaps"
        cells={heapCells(table, chosen)}
        columns={7}
        chosen={chosen}
        onChoose={setChosen}
      />
      <p class="sg-message" role="status">
        {whyValued(table, chosen)}
      </p>
    </>
  );
}
