import type { Cell } from '../../solvers/core/views.ts';
import type { Path, Table } from '../trace/types.ts';
import { showValue } from './plain-sentences.ts';
import type { Story } from './story.ts';

/** Where a recorded table's entries go in a row or a grid. */
export interface Layout {
  shape: readonly number[];
  /** For a map, or an array of three or more dimensions: the key over each cell of one row. */
  headings?: string[];
  widestText: number;
  pathOf(cell: Cell): Path;
  cellOf(path: Path): Cell | undefined;
}

const layouts = new WeakMap<Table, Layout>();

/** A tested listing's dictionary is keyed by index, so it is drawn as the array that it stands for. */
function shapeOf({ view }: Story, { shape, writes }: Table): Table['shape'] {
  if (shape || !view) return shape;
  return [1 + writes.reduce((most, { path }) => Math.max(most, Number(path[0])), 0)];
}

function lay(story: Story, table: Table): Layout {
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

  const heading = (path: Path): string => path.map((key) => story.replay.show(key, 0)).join(', ');
  const paths = new Map(writes.map(({ path }) => [heading(path), path]));
  const headings = [...paths.keys()];
  const columns = new Map(headings.map((text, column) => [text, [column]]));
  return {
    shape: [headings.length],
    headings,
    widestText: headings.reduce((most, { length }) => Math.max(most, length), widestText),
    pathOf: ([column]) => paths.get(headings[column]) ?? [],
    cellOf: (path) => columns.get(heading(path)),
  };
}

export function layoutOf(story: Story, table: Table): Layout {
  const layout = layouts.get(table) ?? lay(story, table);
  layouts.set(table, layout);
  return layout;
}
