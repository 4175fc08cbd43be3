import type { Cell } from '../../solvers/core/views.ts';
import type { Path, Table } from '../trace/types.ts';
import { cellsAreStates, type Story } from './story.ts';
import { showKeys, showValue } from './variables.ts';

/** Where a recorded table's entries go in a row or a grid. */
export interface TableLayout {
  shape: readonly number[];
  /** For a map, a table of sets or an array of three or more dimensions: the key of each row. */
  headings?: string[];
  widestText: number;
  pathOf(cell: Cell): Path;
  cellOf(path: Path): Cell | undefined;
}

const layouts = new WeakMap<Table, TableLayout>();

function shapeOf(story: Story, { shape, writes }: Table): Table['shape'] {
  // Few of the 2ⁿ sets are ever solved, and their numbers say nothing.
  if (story.view?.bitmasks) return undefined;
  if (shape || !cellsAreStates(story)) return shape;
  // A dictionary that is keyed by index is drawn as the array that it stands for.
  return [1 + writes.reduce((most, { path }) => Math.max(most, Number(path[0])), 0)];
}

function lay(story: Story, table: Table): TableLayout {
  const { writes } = table;
  const shape = shapeOf(story, table);
  const longest = writes.reduce<(typeof writes)[number] | undefined>(
    (most, write) =>
      most && String(most.value).length >= String(write.value).length ? most : write,
    undefined,
  );
  const widestText = longest ? showValue(story, longest.value, longest.step).length : 1;
  if (shape && shape.length <= 2) {
    const cellOf = (path: Path): Cell | undefined =>
      path.length === shape.length ? (path as Cell) : undefined;
    const widestIndex = String(Math.max(...shape) - 1).length;
    return {
      shape,
      widestText: Math.max(widestText, widestIndex - 1),
      pathOf: (cell) => cell,
      cellOf,
    };
  }

  const heading = (path: Path): string => showKeys(story, table, path, 0).join(', ');
  const paths = new Map(writes.map(({ path }) => [heading(path), path]));
  const headings = [...paths.keys()];
  const cells = new Map(headings.map((text, row) => [text, [row, 0]]));
  return {
    shape: [headings.length, 1],
    headings,
    widestText,
    pathOf: ([row]) => paths.get(headings[row]) ?? [],
    cellOf: (path) => cells.get(heading(path)),
  };
}

export function layoutOf(story: Story, table: Table): TableLayout {
  const layout = layouts.get(table) ?? lay(story, table);
  layouts.set(table, layout);
  return layout;
}
