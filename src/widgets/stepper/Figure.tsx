import type { JSX } from 'preact';
import type { Cell } from '../../../solvers/core/views.ts';
import type { Table } from '../../trace/types.ts';
import { ExplorableTable } from '../table/ExplorableTable.tsx';
import { sameCell } from '../../story/cells.ts';
import { TreeView } from '../tree/TreeView.tsx';
import { layoutOf } from '../../story/layout.ts';
import type { Scene } from '../../story/scene.ts';
import { hasTree, type Story } from '../../story/story.ts';
import { tablePicture } from '../../story/table-picture.ts';
import { accessName, showValue } from '../../story/variables.ts';
import { Bars } from './Bars.tsx';
import type { Playback } from './usePlayback.ts';

/** What a choice of node or cell leads to. A cell that is never written has only a remark. */
export interface Selection {
  step: number;
  cell?: Cell;
  remark?: string;
}

interface Props {
  story: Story;
  /** Without these two, the figure is the finished one. */
  scene?: Scene;
  playback?: Playback;
  /** Kept in view instead of the scene's own cell. */
  cursor?: Cell;
  onSelect(selection: Selection): void;
}

function selectCell(story: Story, table: Table, cell: Cell, step: number): Selection {
  const { replay, recording } = story;
  const layout = layoutOf(story, table);
  const path = layout.pathOf(cell);
  const { write } = table.cell(path, step);
  const chosen = write ?? table.writes.find((later) => sameCell(layout.cellOf(later.path), cell));
  if (chosen) return { step: chosen.step };
  const name = accessName(story, { table, path, step });
  const first = showValue(story, table.cell(path, replay.length - 1).value, step);
  const remark = recording.cut
    ? `${name} is not written before the steps end.`
    : `${name} is never written, so it keeps its starting value, ${first}.`;
  return { step, cell, remark };
}

export function Figure({ story, scene, playback, cursor, onSelect }: Props): JSX.Element | null {
  const { tree, tables, replay } = story;
  const choices = [...(tree ? [undefined] : []), ...tables];
  const { figure = 0, asking, predicting } = playback ?? {};
  if (choices.length === 0) return null;
  const table = choices[Math.min(figure, choices.length - 1)];
  const step = scene?.moment.step;
  const picture = table && tablePicture(story, table, scene, asking);

  return (
    <div class="sg-figure-pane">
      {scene && choices.length > 1 && (
        <div
          class={`choices sg-row sg-needs-script ${table ? '' : 'over-tree'}`}
          role="group"
          aria-label="Figure"
        >
          {choices.map((choice, index) => (
            <button
              type="button"
              class="sg-button small"
              aria-pressed={choice === table}
              onClick={() => playback?.setFigure(index)}
            >
              {choice ? `Table ${choice.name}` : 'Tree'}
            </button>
          ))}
        </div>
      )}
      {table && picture && (
        <ExplorableTable
          picture={cursor ? { ...picture, focus: cursor, reads: [], cursor } : picture}
          onSelect={(cell) => onSelect(selectCell(story, table, cell, step ?? replay.length - 1))}
        />
      )}
      {scene && <Bars story={story} scene={scene} />}
      {hasTree(story) && !table && (
        <TreeView
          story={story}
          hideValueOf={asking ? scene?.node : undefined}
          predicting={predicting}
          step={asking && step ? step - 1 : step}
          onSelect={({ call }) => onSelect({ step: Math.min(call.end, replay.length - 1) })}
        />
      )}
    </div>
  );
}
