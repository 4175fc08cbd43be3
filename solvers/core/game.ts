/** The items from index `from` up to, but not including, `to`. */
export interface Span {
  from: number;
  to: number;
}

/** A state's fields carry the names that the listings give their variables. */
export type Position = Readonly<Record<string, number>>;

export interface Move<State = Position> {
  /** Short and lower case, to fit on a tree's edge: "take 2". */
  label: string;
  /** What the mover scores by making this move. */
  points: number;
  taken: Span;
  next: State;
}

/** The rules of a game on one row. Turns alternate, and no legal move means it is over. */
export interface Game<State = Position> {
  start: State;
  moves(state: State): Move<State>[];
  /** Equal for states with the same future, and readable as an argument list: "3, 1". */
  key(state: State): string;
  /** The items that nobody has taken yet. */
  remaining(state: State): Span;
  /** Anything else the players must know about a state: "M = 2". */
  status?(state: State): string;
}

export type Player = 'Alice' | 'Bob';

export interface Scores {
  alice: number;
  bob: number;
}

/** A whole game: what each turn took, Alice's first, and the totals. */
export interface Play {
  scores: Scores;
  line: Span[];
}

export function playerOnTurn(turn: number): Player {
  return turn % 2 === 0 ? 'Alice' : 'Bob';
}

export function sumOf(
  row: ArrayLike<number>,
  { from, to }: Span = { from: 0, to: row.length },
): number {
  let sum = 0;
  for (let i = from; i < to; i++) sum += row[i];
  return sum;
}

export function scoreLine(row: ArrayLike<number>, line: readonly Span[]): Scores {
  const totals = [0, 0];
  line.forEach((taken, turn) => (totals[turn % 2] += sumOf(row, taken)));
  return { alice: totals[0], bob: totals[1] };
}

/** The move that takes `count` items off the front of what is left, starting at `from`. */
export function takeFromFront<State>(
  row: readonly number[],
  from: number,
  count: number,
  next: State,
): Move<State> {
  const taken = { from, to: from + count };
  return { label: `take ${count}`, points: sumOf(row, taken), taken, next };
}
