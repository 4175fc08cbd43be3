import range from 'lodash/range.js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { recurrence } from '../../../solvers/games/nim-game/rules.ts';
import { heapCells } from '../win-or-lose/heap-cells.ts';
import { heapTable, takingGame, whyWonOrLost } from '../win-or-lose/heap-table.ts';
import { Options } from '../win-or-lose/Options.tsx';
import { Strip } from '../win-or-lose/Strip.tsx';

const LARGEST = 17;

/** The table of wins and losses, which the reader cuts into rows until the losses line up. */
export function PeriodStrip(): JSX.Element {
  const [columns, setColumns] = useState(6);
  const [most, setMost] = useState(3);
  const [chosen, setChosen] = useState(5);
  const table = heapTable(takingGame(LARGEST, range(1, most + 1)), recurrence);
  return (
    <>
      <Options label="Rows of" options={[6, 5, 4, 3]} chosen={columns} onChoose={setColumns} />
      <Options label="A move takes at most" options={[2, 3, 4]} chosen={most} onChoose={setMost} />
      <Strip
        label="Heaps"
        cells={heapCells(table, chosen)}
        columns={columns}
        chosen={chosen}
        onChoose={setChosen}
      />
      <p class="sg-message" role="status">
        {whyWonOrLost(table, chosen)}
      </p>
    </>
  );
}
