import type { Cell } from '../../solvers/core/views.ts';
import { countPassing } from '../trace/search.ts';
import type { Table, Write } from '../trace/types.ts';
import { MARKS, range, type CellPicture, type Mark, type TablePicture } from './cells.ts';
import { lastingMarksOf, slotLabels } from './cell-meaning.ts';
import { cellOf, winners } from './decision.ts';
import { layoutOf } from './layout.ts';
import { showValue, spelling } from './plain-sentences.ts';
import type { Scene } from './scene.ts';
import type { Story } from './story.ts';

type Highlight = [cell: Cell | undefined, mark: Mark];

const WINDOWS = ['window1', 'window2'] as const;
const CORNER = 10;

function highlights(story: Story, table: Table, scene?: Scene): Highlight[] {
  const { view, game, replay, recording } = story;
  if (!scene || scene.moment.step === replay.length - 1) {
    return view && recording.result && !recording.cut
      ? [[cellOf(story, game.start), 'answer']]
      : [];
  }
  const { decision, node, moment } = scene;
  if (!decision) {
    const layout = layoutOf(story, table);
    const write = moment.write?.table === table ? moment.write : undefined;
    const reads = write ? replay.readsFor(write) : replay.reads(moment.step - 1, moment.step);
    return [
      [write && layout.cellOf(write.path), 'target'],
      ...reads
        .filter((read) => read.table === table)
        .map(({ path }): Highlight => [layout.cellOf(path), 'read']),
    ];
  }
  const windowOf = (index = -1): Mark => WINDOWS[index] ?? 'read';
  return [
    [decision.cell, node?.hit ? 'read' : 'target'],
    ...decision.options.map(({ cell, move }): Highlight => [
      cell,
      windowOf(view?.windows?.findIndex(({ holds }) => holds(move, decision.state))),
    ]),
    ...(decision.settled ? winners(decision) : []).map(({ cell }): Highlight => [cell, 'won']),
  ];
}

/** The marks on the table's last few cells, which is where every lasting kind of mark shows. */
function marksInCorner({ shape, firstColumn, cell }: Omit<TablePicture, 'legend'>): Mark[] {
  const [columns, rows] = shape.toReversed();
  const cells = range(Math.max(firstColumn, columns - CORNER), columns).flatMap((column) =>
    rows ? range(Math.max(0, rows - CORNER), rows).map((row) => [row, column]) : [[column]],
  );
  return cells.flatMap((corner) => cell(corner).marks);
}

/** While stepping, it lists marks that may come as well, so that it does not jump about. */
function legendOf(story: Story, shown: Mark[], stepping: boolean): TablePicture['legend'] {
  const { view } = story;
  const windows = view?.windows?.map(({ name, place }, at) => [
    WINDOWS[at],
    `${spelling(story, name)}, ${place}`,
  ]);
  const reads = windows ? WINDOWS : ['read'];
  const wanted = [...shown, ...(stepping ? ['target', 'unwritten', view && 'won', ...reads] : [])];
  const words = Object.entries({ ...MARKS, ...Object.fromEntries(windows ?? []) });
  return (words as TablePicture['legend']).filter(
    ([mark]) => mark !== 'unused' && wanted.includes(mark),
  );
}

/** The table at a scene, or finished. `asking` keeps back the value and the move that won. */
export function tablePicture(
  story: Story,
  table: Table,
  scene?: Scene,
  asking = false,
): TablePicture {
  const { view, game, replay } = story;
  const layout = layoutOf(story, table);
  const step = scene?.moment.step ?? replay.length - 1;
  const lit = highlights(story, table, scene).filter(([, mark]) => !asking || mark !== 'won');
  const marked = new Map<string | undefined, Mark[]>();
  for (const [cell, mark] of lit)
    marked.set(cell?.join(), [...(marked.get(cell?.join()) ?? []), mark]);

  const lastingMarks = lastingMarksOf(story, table);

  function cell(cell: Cell): CellPicture {
    const { value, write } = table.cell(layout.pathOf(cell), step);
    const lasting = lastingMarks(cell);
    const marks = [...new Set(marked.get(cell.join())), ...lasting];
    if (lasting.includes('unused')) return { text: '', marks };
    const blank = !write && !marked.has(cell.join()) && !lasting.includes('base');
    if (blank) marks.push('unwritten');
    const pending = story.tree ? !write : write?.step !== step;
    // A reused cell in a row may still be read, so it keeps its old value until the write.
    const showsOld = view?.cellOf && !view.ring;
    const secret = marks.includes('target') && (asking || (pending && !showsOld));
    const text = secret ? '?' : blank ? '' : showValue(story, value, step);
    return { text, marks, ...(view?.ring && slotLabels(story, cell, step, scene?.decision)) };
  }

  const written = countPassing(table.writes.length, (at) => table.writes[at].step <= step);
  const nearest: Write | undefined = table.writes[Math.max(0, written - 1)];
  const picture = {
    name: table.name,
    shape: layout.shape,
    headings: layout.headings,
    axes: view?.axes ?? (view && !view.cellOf ? Object.keys(game.start) : []),
    firstColumn: view?.firstColumn ?? 0,
    ring: view?.ring ?? false,
    focus: lit[0]?.[0] ?? (nearest && layout.cellOf(nearest.path)),
    widestText: layout.widestText,
    cell,
  };
  const shown = [...lit.map(([, mark]) => mark), ...marksInCorner(picture)];
  return { ...picture, legend: legendOf(story, shown, scene !== undefined) };
}
