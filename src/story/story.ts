// A recording, joined to the game it is about.
import type { Game, Span } from '../../solvers/core/game.ts';
import type { Problem } from '../../solvers/core/problem.ts';
import type { View } from '../../solvers/core/views.ts';
import { callTree } from '../trace/call-tree.ts';
import type { Recording } from '../trace/recording.ts';
import { replay as replayOf } from '../trace/replay.ts';
import type { CallTree, Replay, Table } from '../trace/types.ts';
import { cacheTable } from './cache-table.ts';
import { positions, type Places } from './tree/positions.ts';

export interface Subject {
  recording: Recording;
  /** The source that was recorded, as plain text. */
  lines: readonly string[];
  row: readonly number[];
  problem: Problem;
  /** Only for a tested listing. A reader's code may be wrong, so the rules must not speak for it. */
  view?: View;
  /** The line of best play to mark in the tree. */
  bestLine?: readonly Span[];
}

export interface Story extends Subject {
  replay: Replay;
  game: Game;
  tree?: CallTree;
  /** Where each call of the tree stands in the game. */
  place?: Places;
  /** The tables worth drawing, the main one first. */
  tables: Table[];
  /** The keys of the states that play can reach. Missing when there are too many to search. */
  reachable?: Set<string>;
}

const USUAL_TABLES = ['dp', 'memo'];
const MOST_MOVES_SEARCHED = 200_000;

function reachableKeys(game: Game): Set<string> | undefined {
  const states = new Map([[game.key(game.start), game.start]]);
  let searched = 0;
  for (const state of states.values()) {
    for (const { next } of game.moves(state)) {
      if (++searched > MOST_MOVES_SEARCHED) return undefined;
      states.set(game.key(next), next);
    }
  }
  return new Set(states.keys());
}

function tablesToDraw({ tables }: Replay, view?: View): Table[] {
  const names = view?.table ? [view.table] : USUAL_TABLES;
  const isMain = ({ name }: Table): boolean => names.includes(name);
  if (view) return tables.filter(isMain);
  return tables
    .filter(({ writes }) => writes.length > 0)
    .sort((a, b) => Number(isMain(b)) - Number(isMain(a)) || b.writes.length - a.writes.length)
    .filter(({ name }, index, all) => all.findIndex((table) => table.name === name) === index);
}

export function tell(subject: Subject): Story {
  const { recording, problem, row, view } = subject;
  const replay = replayOf(recording);
  const game = problem.rules(row);
  const tree = callTree(replay);
  const cache = view && tree && cacheTable(tree);
  const tables = cache ? [cache] : tablesToDraw(replay, view);
  const cellsAreStates = view && !view.cellOf && tables.length > 0;
  return {
    ...subject,
    replay,
    game,
    tree,
    place: tree && positions(tree, game),
    tables,
    reachable: cellsAreStates && !recording.cut ? reachableKeys(game) : undefined,
  };
}
