import type { Cell } from '../../../solvers/views.ts';
import { countPassing } from '../../trace/search.ts';
import type { Table, Write } from '../../trace/types.ts';
import { MARKS, type CellPicture, type Mark, type TablePicture } from '../table/picture.ts';
import { cellOf, isOver, stateIn, stateName, stateWritten, winners } from './decision.ts';
import { layoutOf } from './layout.ts';
import { showValue } from './plain-sentences.ts';
import type { Scene } from './scene.ts';
import type { Story } from './story.ts';

type Highlight = [cell: Cell | undefined, mark: Mark];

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
  const windowOf = (index = -1): Mark => (['window1', 'window2'] as const)[index] ?? 'read';
  return [
    [decision.cell, node?.hit ? 'read' : 'target'],
    ...decision.options.map(({ cell, move }): Highlight => [
      cell,
      windowOf(view?.windows?.findIndex(({ holds }) => holds(move, decision.state))),
    ]),
    ...(decision.settled ? winners(decision) : []).map(({ cell }): Highlight => [cell, 'won']),
  ];
}

/** What the legend may have to explain. It stays the same through a run, so that nothing jumps. */
function legendFor(story: Story, table: Table, scene?: Scene): TablePicture['legend'] {
  const { view, reachable, tree, recording } = story;
  const words = (mark: Mark): [Mark, string] => [mark, MARKS[mark]];
  const reads = view?.windows?.map(({ name, place }, index): [Mark, string] => [
    index === 0 ? 'window1' : 'window2',
    `${name}, ${place}`,
  ]) ?? [words('read')];
  const legend = scene ? [words('target'), ...reads] : [];
  if (scene && view) legend.push(words('won'));
  if (!scene && !recording.cut) legend.push(words('answer'));
  if (view && !view.cellOf && !tree && table.shape?.[0] !== story.row.length)
    legend.push(words('base'));
  if (scene || recording.cut || view?.ring || table.shape?.length !== 1)
    legend.push(words('unwritten'));
  if (reachable && table.shape?.length !== 1) legend.push(words('unreachable'));
  return legend;
}

/** The table at a scene, or finished. `asking` keeps back the value and the move that won. */
export function tablePicture(
  story: Story,
  table: Table,
  scene?: Scene,
  asking = false,
): TablePicture {
  const { view, game, replay, reachable } = story;
  const layout = layoutOf(story, table);
  const step = scene?.moment.step ?? replay.length - 1;
  const lit = highlights(story, table, scene).filter(([, mark]) => !asking || mark !== 'won');
  const marked = new Map<string | undefined, Mark[]>();
  for (const [cell, mark] of lit)
    marked.set(cell?.join(), [...(marked.get(cell?.join()) ?? []), mark]);

  function heldBy(write?: Write): string | undefined {
    const state = write && stateWritten(story, write);
    return state && stateName(story, state);
  }

  function cell(cell: Cell): CellPicture {
    const path = layout.pathOf(cell);
    const marks = [...new Set(marked.get(cell.join()))];
    const { value, write } = table.cell(path, step);
    const state = view && !view.cellOf ? stateIn(story, cell) : undefined;
    const isTarget = marks.includes('target');
    let text = showValue(story, value, step);
    if (state && !write && value === 0 && isOver(story, state)) marks.push('base');
    else if (!write && marks.length === 0) {
      marks.push('unwritten');
      text = '';
    }
    if (state && reachable && !reachable.has(game.key(state)) && !marks.includes('base')) {
      marks.push('unreachable');
    }
    const pending = story.tree ? !write : write?.step !== step;
    if (isTarget && (asking || pending)) text = '?';
    if (!view?.ring) return { text, marks };

    if (!isTarget) {
      const option = scene?.decision?.options.find((option) => option.cell?.[0] === cell[0]);
      return { text, marks, holds: heldBy(write) ?? option?.name };
    }
    const old = table.cell(path, step - 1);
    const replaces = [heldBy(old.write), showValue(story, old.value, step)].filter(Boolean);
    return { text, marks, holds: scene?.decision?.name, replaces: replaces.join(' = ') };
  }

  const written = countPassing(table.writes.length, (at) => table.writes[at].step <= step);
  const nearest: Write | undefined = table.writes[Math.max(0, written - 1)];
  return {
    name: table.name,
    shape: layout.shape,
    headings: layout.headings,
    axes: view?.axes ?? (view && !view.cellOf ? Object.keys(game.start) : []),
    firstColumn: view?.firstColumn ?? 0,
    ring: view?.ring ?? false,
    focus: lit[0]?.[0] ?? (nearest && layout.cellOf(nearest.path)),
    widestText: layout.widestText,
    legend: legendFor(story, table, scene),
    cell,
  };
}
