// Reads a call tree as a game: which position each call is, and which move led to it.
import {
  FIRST_PLAYER,
  moverAfter,
  type Game,
  type Move,
  type Player,
  type Position,
} from '../../../solvers/core/game.ts';
import type { View } from '../../../solvers/core/views.ts';
import { groupBy } from '../../trace/group-by.ts';
import type { Call, CallTree, TreeNode } from '../../trace/types.ts';
import { readerOf } from '../variable-reader.ts';

export interface Place {
  state: Position;
  /** Missing at the root. */
  move?: Move;
  mover: Player;
}

export type Places = (node: TreeNode) => Place | undefined;

/** How many calls must fit the rules before parameters with other names are trusted. */
const EVIDENCE = 200;

/** Every way to give each of `count` fields a different one of the parameters. */
function assignments(count: number, parameters: number[]): number[][] {
  if (count === 0) return [[]];
  return parameters.flatMap((first) =>
    assignments(
      count - 1,
      parameters.filter((other) => other !== first),
    ).map((rest) => [first, ...rest]),
  );
}

/** A call's values for the state's fields, in their order. */
type FieldsOf = (call: Call) => unknown[];

function byParameters(parameters: number[]): FieldsOf {
  return (call) =>
    parameters.map((at) => {
      const value = call.arguments[at]?.value;
      return typeof value === 'number' ? value : undefined;
    });
}

function placesBy(root: TreeNode, game: Game, fieldsOf: FieldsOf): Places {
  const spell = (state: Position): string => Object.values(state).join();
  const isAtStart = fieldsOf(root.call).join() === spell(game.start);
  const known = new Map<TreeNode, Place | undefined>([
    [root, isAtStart ? { state: game.start, mover: FIRST_PLAYER } : undefined],
  ]);

  function placeChildren(parent: TreeNode): void {
    const from = known.get(parent);
    const movesTo = groupBy(from ? game.moves(from.state) : [], ({ next }) => spell(next));
    const taken = parent.children.map(({ call }) => movesTo.get(fieldsOf(call).join()) ?? []);
    // A move tried twice means that a call is not one turn, as when it plays for both sides.
    const oneTurn = new Set(taken.flat()).size === taken.flat().length;
    parent.children.forEach((child, i) => {
      const [move] = oneTurn && taken[i].length === 1 ? taken[i] : [];
      known.set(
        child,
        from && move && { state: move.next, move, mover: moverAfter(from.mover, move) },
      );
    });
  }

  return (node) => {
    const unplaced: TreeNode[] = [];
    for (let at = node; at.parent && !known.has(at); at = at.parent) unplaced.push(at.parent);
    unplaced.reverse().forEach(placeChildren);
    return known.get(node);
  };
}

/** Gives nothing for a call that the rules do not account for. */
export function positions({ nodes, replay }: CallTree, game: Game, view?: View): Places {
  const [root] = nodes;
  const stateOf = view?.stateOf;
  if (stateOf) {
    return placesBy(root, game, (call) =>
      Object.values(stateOf(readerOf(replay, call.arguments, call.start))),
    );
  }
  const names = root.call.arguments.map(({ name }) => name.toLowerCase());
  const fields = Object.keys(game.start);
  const byName = fields.map((field) => names.indexOf(field.toLowerCase()));
  if (!byName.includes(-1)) return placesBy(root, game, byParameters(byName));

  const numeric = root.call.arguments.flatMap(({ value }, i) =>
    typeof value === 'number' ? [i] : [],
  );
  const fitting = assignments(fields.length, numeric.slice(0, 6))
    .map((parameters) => placesBy(root, game, byParameters(parameters)))
    .filter((places) => nodes.slice(0, EVIDENCE).every(places));
  return fitting.length === 1 ? fitting[0] : () => undefined;
}
