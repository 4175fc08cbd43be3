import type { Move, Position } from './game.ts';

/** The indices of one cell of a table: [i] or [i, m]. */
export type Cell = readonly number[];

/** Moves whose replies an approach compares as one group. */
interface MoveWindow {
  /** The listing's name for the group's smallest reply. */
  name: string;
  /** Where its cells lie, to follow "the window": "down the column". */
  place: string;
  holds(move: Move, state: Position): boolean;
}

/**
 * What the figures cannot work out from the rules and the listing. Every field is optional: an
 * approach that names its state as the rules do, and its table `dp` or `memo`, needs none.
 */
export interface View {
  /** The variable that holds the table. */
  table?: string;
  /** Where a state's value is kept, if cells are reused. By default its fields are the indices. */
  cellOf?(state: Position): Cell;
  /** What each index means, if not the state's fields. */
  axes?: readonly string[];
  /** Columns before this one only pad the array, and are not drawn. */
  firstColumn?: number;
  ring?: boolean;
  windows?: readonly MoveWindow[];
  /** The value is Alice's final lead whoever moves, so she wants it high and Bob wants it low. */
  scoredForAlice?: boolean;
}

/** The default export of a game folder's views.ts, if it has one: a view for an approach's id. */
export type Views = Readonly<Record<string, View | undefined>>;
