// Reads a call tree as a game: which position each call is, and which move led to it.
import {
  playerOnTurn,
  type Game,
  type Move,
  type Player,
  type Position,
} from '../../../solvers/core/game.ts';
import type { CallTree, TreeNode } from '../../trace/types.ts';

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

function placesBy(root: TreeNode, game: Game, parameters: number[]): Places {
  const fields = Object.keys(game.start);
  const isAt = ({ call }: TreeNode, state: Position): boolean =>
    fields.every((field, i) => call.arguments[parameters[i]]?.value === state[field]);
  const known = new Map<TreeNode, Place | undefined>([
    [root, isAt(root, game.start) ? { state: game.start, mover: playerOnTurn(0) } : undefined],
  ]);

  function placeChildren(parent: TreeNode): void {
    const from = known.get(parent);
    const moves = from ? game.moves(from.state) : [];
    const taken = parent.children.map((child) => moves.filter(({ next }) => isAt(child, next)));
    // A move tried twice means that a call is not one turn, as when it plays for both sides.
    const oneTurn = new Set(taken.flat()).size === taken.flat().length;
    parent.children.forEach((child, i) => {
      const [move] = oneTurn && taken[i].length === 1 ? taken[i] : [];
      known.set(child, move && { state: move.next, move, mover: playerOnTurn(child.depth) });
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
export function positions({ nodes }: CallTree, game: Game): Places {
  const [root] = nodes;
  const names = root.call.arguments.map(({ name }) => name.toLowerCase());
  const fields = Object.keys(game.start);
  const byName = fields.map((field) => names.indexOf(field.toLowerCase()));
  if (!byName.includes(-1)) return placesBy(root, game, byName);

  const numeric = root.call.arguments.flatMap(({ value }, i) =>
    typeof value === 'number' ? [i] : [],
  );
  const fitting = assignments(fields.length, numeric.slice(0, 6))
    .map((parameters) => placesBy(root, game, parameters))
    .filter((places) => nodes.slice(0, EVIDENCE).every(places));
  return fitting.length === 1 ? fitting[0] : () => undefined;
}
