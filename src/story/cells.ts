import type { Cell, View } from '../../solvers/core/views.ts';

/** Each is a CSS class, and a line of the legend. */
export const HIGHLIGHTS = {
  target: 'being written',
  answer: 'holds the answer',
  read: 'being read',
  won: 'best move',
  group1: 'in the first group',
  group2: 'in the second group',
  region: 'highlighted',
  base: 'base case',
  unwritten: 'not written',
  unused: 'not a position',
  unreachable: 'no game reaches it',
} as const;

export type Highlight = keyof typeof HIGHLIGHTS;

export interface CellPicture {
  text: string;
  highlights: Highlight[];
  /** In a circle: the state whose value the slot holds, and what the write replaces. */
  holds?: string;
  replaces?: string;
}

/** A table at one moment. Cells are asked for one by one, as a large table is never drawn whole. */
export interface TablePicture {
  name: string;
  /** One length for a row of cells, two for a grid. */
  shape: readonly number[];
  axes: readonly string[];
  /** For a table of keys, which has one column: the key of each row. */
  headings?: readonly string[];
  firstColumn: number;
  drawnAs: View['drawnAs'];
  /** The cell to keep in view. */
  focus?: Cell;
  /** The cells being read, to keep in view with it. The one that decides its value is first. */
  reads: Cell[];
  /** A cell that the reader chose, though no step writes it. */
  cursor?: Cell;
  /** The value that the cell being written has just used, and where it is kept. */
  arriving?: { from: Cell; text: string };
  /** In characters. */
  widestText: number;
  /** The highlights that the legend explains, with their words. */
  legend: [Highlight, string][];
  cell(cell: Cell): CellPicture;
}

export function sameCell(a: readonly unknown[] | undefined, b: Cell): boolean {
  return a?.length === b.length && a.every((index, axis) => index === b[axis]);
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, offset) => from + offset);
}
