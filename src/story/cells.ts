import type { Cell } from '../../solvers/core/views.ts';

/** Each is a CSS class, and a line of the legend. */
export const MARKS = {
  target: 'being written',
  answer: 'gives the answer',
  read: 'read',
  won: 'best move',
  window1: 'first window',
  window2: 'second window',
  base: 'game over',
  unwritten: 'not written',
  unused: 'not a position',
  unreachable: 'play cannot reach it',
} as const;

export type Mark = keyof typeof MARKS;

export interface CellPicture {
  text: string;
  marks: Mark[];
  /** In a ring: the state whose value the slot holds, and what the write replaces. */
  holds?: string;
  replaces?: string;
}

/** A table at one moment. Cells are asked for one by one, as a large table is never drawn whole. */
export interface TablePicture {
  name: string;
  /** One length for a row of cells, two for a grid. */
  shape: readonly number[];
  axes: readonly string[];
  /** Over the columns, in place of their indices. */
  headings?: readonly string[];
  firstColumn: number;
  ring: boolean;
  /** The cell to keep in view. */
  focus?: Cell;
  /** A cell that the reader chose, though no step writes it. */
  cursor?: Cell;
  /** In characters. */
  widestText: number;
  /** The marks that the legend explains, with their words. */
  legend: [Mark, string][];
  cell(cell: Cell): CellPicture;
}

export function cellName(table: string, cell: Cell): string {
  return table + cell.map((index) => `[${index}]`).join('');
}

export function sameCell(a: Cell | undefined, b: Cell): boolean {
  return a?.length === b.length && a.every((index, axis) => index === b[axis]);
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, offset) => from + offset);
}
