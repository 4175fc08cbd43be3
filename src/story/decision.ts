// A listing's choice of move in one state. The rules give the moves; the run gives the replies.
import { sumOf, type Move, type Player, type Position } from '../../solvers/core/game.ts';
import type { Cell } from '../../solvers/core/views.ts';
import { countPassing } from '../trace/search.ts';
import type { Call, Moment, TreeNode, Write } from '../trace/types.ts';
import { sameCell } from './cells.ts';
import type { Story } from './story.ts';

export interface Option {
  move: Move;
  /** The state it leads to, as the recurrence writes it: "f(3, 2)". */
  name: string;
  reply: number;
  /** What the reply is subtracted from. Missing when the reply is itself the move's worth. */
  gain?: number;
  worth: number;
  /** Where the reply is kept, and the step that worked it out. */
  cell?: Cell;
  source?: number;
}

export interface Decision {
  state: Position;
  name: string;
  cell?: Cell;
  /** A table keeps no turn, so only a call has a mover. */
  mover?: Player;
  /** −1 when the mover wants the value low. */
  sign: 1 | -1;
  /** The moves weighed so far, in order. */
  options: Option[];
  /** Every move has been weighed. */
  settled: boolean;
}

export function winners({ options, sign }: Decision): Option[] {
  const best = options.reduce((most, { worth }) => Math.max(most, sign * worth), -Infinity);
  return options.filter(({ worth }) => sign * worth === best);
}

export function isOver({ game }: Story, state: Position): boolean {
  const { from, to } = game.remaining(state);
  return from === to;
}

export function stateName({ problem, game }: Story, state: Position): string {
  return `${problem.value.symbol}(${game.key(state)})`;
}

export function callName({ replay }: Story, { name, arguments: given, start }: Call): string {
  return `${name}(${given.map(({ value }) => replay.show(value, start)).join(', ')})`;
}

export function cellOf({ view }: Story, state: Position): Cell {
  return view?.cellOf?.(state) ?? Object.values(state);
}

/** The state whose fields are a cell's indices. */
export function stateIn({ game }: Story, cell: Cell): Position {
  return Object.fromEntries(Object.keys(game.start).map((field, axis) => [field, cell[axis]]));
}

function stateInVariables({ game }: Story, { stack }: Moment, call: Call): Position | undefined {
  const variables = stack.find((frame) => frame.call === call)?.variables;
  const state: Record<string, number> = {};
  for (const field of Object.keys(game.start)) {
    const value = variables?.find(({ name }) => name === field)?.value;
    if (typeof value !== 'number') return undefined;
    state[field] = value;
  }
  return state;
}

export function stateWritten(story: Story, write: Write): Position | undefined {
  return story.view?.cellOf
    ? stateInVariables(story, story.replay.at(write.step), write.call)
    : stateIn(story, write.path as Cell);
}

type Weigh = (move: Move, reply: number) => Omit<Option, 'name'>;

function weigher({ problem, view, row, game }: Story, state: Position): Weigh {
  const remaining = problem.value.meaning === 'total' && sumOf(row, game.remaining(state));
  return (move, reply) => {
    if (view?.scoredForAlice) return { move, reply, worth: reply };
    const gain = remaining === false ? move.points : remaining;
    return { move, reply, gain, worth: gain - reply };
  };
}

export function callDecision(story: Story, node: TreeNode, step: number): Decision | undefined {
  const place = story.place?.(node);
  if (!place) return undefined;
  const weigh = weigher(story, place.state);
  // A base case is answered on the spot, and never stored.
  const kept = (call: TreeNode, state: Position): Cell | undefined =>
    story.tables.length > 0 && (call.hit ?? call).children.length > 0
      ? cellOf(story, state)
      : undefined;
  const options = node.children.flatMap((child): Option[] => {
    const move = child.call.end <= step && story.place?.(child)?.move;
    if (!move) return [];
    return [
      {
        ...weigh(move, Number(child.call.result?.value)),
        name: callName(story, child.call),
        cell: kept(child, move.next),
        source: (child.hit ?? child).call.end,
      },
    ];
  });
  return {
    state: place.state,
    name: callName(story, node.call),
    cell: kept(node, place.state),
    mover: place.mover,
    sign: story.view?.scoredForAlice && place.mover === 'Bob' ? -1 : 1,
    options,
    settled: options.length === story.game.moves(place.state).length,
  };
}

/**
 * The decision behind the table's next write, once the loops have reached its state.
 * Its options are the moves whose replies were read before step `until`.
 */
export function cellDecision(story: Story, moment: Moment, until: number): Decision | undefined {
  const { game, replay, view } = story;
  const [table] = story.tables;
  if (!table || moment.step < table.firstStep) return undefined;
  const done = countPassing(table.writes.length, (at) => table.writes[at].step < moment.step);
  const write: Write | undefined = table.writes[done];
  const state = write && stateWritten(story, write);
  if (!state) return undefined;
  const settled = write.step === moment.step;
  const now = settled ? state : stateInVariables(story, moment, write.call);
  if (!now || game.key(now) !== game.key(state)) return undefined;

  const read = new Set(
    replay
      .reads(table.writes[done - 1]?.step ?? table.firstStep, until)
      .filter((access) => access.table === table)
      .map(({ path }) => path.join()),
  );
  const wasRead = ({ next }: Move): boolean => read.has(cellOf(story, next).join());
  let moves = game.moves(state);
  if (view?.windows) {
    const ending = moves.filter(({ next }) => isOver(story, next));
    if (ending.length > 0) moves = settled ? ending : [];
  } else if (!settled) moves = moves.filter(wasRead);

  const weigh = weigher(story, state);
  const options = moves.map((move): Option => {
    const name = stateName(story, move.next);
    if (isOver(story, move.next) && !wasRead(move)) return { ...weigh(move, 0), name };
    const cell = cellOf(story, move.next);
    const { value, write: source } = table.cell(cell, write.step - 1);
    return { ...weigh(move, Number(value)), name, cell, source: source?.step };
  });
  const cell = write.path as Cell;
  const decision: Decision = {
    state,
    name: stateName(story, state),
    cell,
    sign: 1,
    options,
    settled,
  };
  // A write that the recurrence does not explain, such as filling in a start value, is no decision.
  const explained = !settled || winners(decision)[0]?.worth === write.value;
  return explained && sameCell(cell, cellOf(story, state)) ? decision : undefined;
}
