// What a cell of a tested listing's table stands for in the game.
import type { Cell } from '../../solvers/core/views.ts';
import type { Table, Write } from '../trace/types.ts';
import { sameCell, type CellPicture, type Mark } from './cells.ts';
import { stateIn, stateName, stateWritten, type Decision } from './decision.ts';
import { showValue } from './plain-sentences.ts';
import type { Story } from './story.ts';

/** Gives the marks that a cell has at every step. */
export function lastingMarksOf(story: Story, table: Table): (cell: Cell) => Mark[] {
  const { view, game, replay, reachable } = story;
  if (!view || view.cellOf) return () => [];
  // The first cell written can read only cells that stand for a finished game.
  const [first] = table.writes;
  const readsBase =
    !story.tree && first && replay.readsFor(first).some((read) => read.table === table);
  return (cell) => {
    const state = stateIn(story, cell);
    const { from, to } = game.remaining(state);
    if (from >= to) return [from === to && readsBase ? 'base' : 'unused'];
    return reachable && !reachable.has(game.key(state)) ? ['unreachable'] : [];
  };
}

/** Whose value a slot of a ring holds and, for the slot being written, what that replaces. */
export function slotLabels(
  story: Story,
  slot: Cell,
  step: number,
  decision?: Decision,
): Pick<CellPicture, 'holds' | 'replaces'> {
  const [ring] = story.tables;
  function heldBy(write?: Write): string | undefined {
    const state = write && stateWritten(story, write);
    return state && stateName(story, state);
  }

  if (!decision || !sameCell(decision.cell, slot)) {
    const option = decision?.options.find(({ cell }) => sameCell(cell, slot));
    return { holds: heldBy(ring.cell(slot, step).write) ?? option?.name };
  }
  const old = ring.cell(slot, step - 1);
  const replaces = [heldBy(old.write), showValue(story, old.value, step)].filter(Boolean);
  return { holds: decision.name, replaces: replaces.join(' = ') };
}
