// What a lesson may say about one row. All of it is computed from solvers/ during the build.
import memoize from 'lodash/memoize.js';
import { checkApproach, checkRow } from '../../solvers/input/check.ts';
import {
  scoreLine,
  sumOf,
  type Game,
  type Move,
  type Scores,
  type Span,
  type Position,
} from '../../solvers/core/game.ts';
import { minimax, type Minimax } from '../../solvers/core/minimax.ts';
import type { Answer, Problem } from '../../solvers/core/problem.ts';
import { randomRow, seededRandom } from '../../solvers/core/random.ts';
import { findApproach, findMistake, findProblem } from '../catalog/problems.ts';
import { solverSource } from '../catalog/sources.ts';
import { callTree } from '../trace/call-tree.ts';
import { record } from '../trace/record.ts';
import { replay } from '../trace/replay.ts';
import { countWork } from '../trace/work.ts';
import { greediest } from '../play/match.ts';
import { asValue } from '../play/worth.ts';
import { reachableStates, type Reached } from './state-graph.ts';

/** On a row this long, only a plain search makes exactly one call for each node of the game tree. */
const TRIAL_LENGTH = 10;

/** Prose, charts and tables ask for the same counts many times. */
const workOn = memoize(countWork, (source, _entry, row) => `${source}${row.join()}`);

export interface PlayedGame extends Scores {
  line: Span[];
  /** Alice's score minus Bob's. */
  lead: number;
  /** "take 1, take 2" */
  moves: string;
  /** No move after the opening had an equally good rival. */
  forced: boolean;
}

/** A state is given as the recurrence's arguments, as in value(3, 1). None means the start. */
export class Study {
  readonly problem: Problem;
  readonly row: readonly number[];
  readonly n: number;
  readonly game: Game;
  readonly answer: Answer;
  readonly #search: Minimax;
  #reached?: Reached[];

  constructor(problem: Problem, row: readonly number[]) {
    checkRow(row, problem.limits, problem.item);
    this.problem = problem;
    this.row = row;
    this.n = row.length;
    this.game = problem.rules(row);
    this.answer = problem.solve(row);
    this.#search = minimax(this.game);
  }

  state(...args: number[]): Position {
    if (args.length === 0) return this.game.start;
    const names = Object.keys(this.game.start);
    const state = Object.fromEntries(names.map((name, index) => [name, args[index]]));
    const { from, to } = this.game.remaining(state);
    if (args.length !== names.length || !(from >= 0 && from <= to && to <= this.n)) {
      throw new Error(`(${args.join(', ')}) is not a state of [${this.row.join(', ')}].`);
    }
    return state;
  }

  /** The sum of what is still on the table. */
  left(...args: number[]): number {
    return sumOf(this.row, this.game.remaining(this.state(...args)));
  }

  lead(...args: number[]): number {
    return this.#search.value(this.state(...args));
  }

  /** The recurrence's value: the mover's total or the mover's lead, as the lesson defines it. */
  value(...args: number[]): number {
    return this.#inLessonTerms(this.lead(...args), args);
  }

  /** The value that the mover gets by starting with this move: worth('take 2', 1, 1). */
  worth(label: string, ...args: number[]): number {
    return this.#inLessonTerms(this.#search.worth(this.#move(label, this.state(...args))), args);
  }

  /** Whether this move is best, with no other as good. */
  onlyBest(label: string, ...args: number[]): boolean {
    const state = this.state(...args);
    const best = this.#search.bestMoves(state);
    return best.length === 1 && best[0].label === this.#move(label, state).label;
  }

  /** The best opening, which must have no equal. */
  bestMove(): string | undefined {
    return this.game.moves(this.game.start).find(({ label }) => this.onlyBest(label))?.label;
  }

  /** The opening that scores most at once. A tie goes to the move listed first. */
  greedyMove(): string {
    return greediest(this.game.moves(this.game.start)).label;
  }

  /** The game that opens with these moves and goes on with best play. */
  play(...opening: string[]): PlayedGame {
    const moves: Move[] = [];
    let forced = true;
    for (let state = this.game.start; ; state = moves[moves.length - 1].next) {
      const label = opening[moves.length];
      const choices = label ? [this.#move(label, state)] : this.#search.bestMoves(state);
      if (choices.length === 0) break;
      forced &&= choices.length === 1;
      moves.push(choices[0]);
    }
    const line = moves.map(({ taken }) => taken);
    const scores = scoreLine(this.row, line);
    return {
      line,
      ...scores,
      lead: scores.alice - scores.bob,
      moves: moves.map(({ label }) => label).join(', '),
      forced,
    };
  }

  /** The state that these moves lead to, as arguments. */
  after(...labels: string[]): number[] {
    return Object.values(
      labels.reduce((state, label) => this.#move(label, state).next, this.game.start),
    );
  }

  /** How many moves there are. */
  choices(...args: number[]): number {
    return this.game.moves(this.state(...args)).length;
  }

  /** The suffix sums, ending in 0. */
  get sums(): number[] {
    return Array.from({ length: this.n + 1 }, (_, from) => sumOf(this.row, { from, to: this.n }));
  }

  /** Reachable states, finished games included. */
  get states(): number {
    return this.#reachable.length;
  }

  /** Reachable states with a move to make, each after those it leads to. */
  get openStates(): number[][] {
    return this.#reachable
      .filter(({ moves }) => moves > 0)
      .map(({ state }) => Object.values(state));
  }

  /** Moves out of all reachable states. */
  get moves(): number {
    return this.#reachable.reduce((sum, { moves }) => sum + moves, 0);
  }

  /** Nodes in the full game tree, counted without walking it. */
  get treeSize(): number {
    return this.#reachable[this.states - 1].treeSize;
  }

  /** The work of an approach's listing, counted as it runs. */
  work(approachId: string): number {
    const approach = findApproach(this.problem, approachId);
    checkApproach(this.problem, approach, this.n);
    return workOn(this.#source(approachId), this.problem.signature.name, this.row, approach.work);
  }

  /** The same, but a plain search of a long row is not run: its calls are the game tree's nodes. */
  projectedWork(approachId: string): number {
    if (this.n <= TRIAL_LENGTH) return this.work(approachId);
    const trial = new Study(this.problem, this.row.slice(0, TRIAL_LENGTH));
    return trial.work(approachId) === trial.treeSize ? this.treeSize : this.work(approachId);
  }

  /** The distinct argument lists with which an approach's listing recurses. */
  statesVisited(approachId: string): number | undefined {
    const recording = record(this.#source(approachId), this.problem.signature.name, [
      [...this.row],
    ]);
    return callTree(replay(recording))?.counts?.states;
  }

  /** The answer of a solver that makes one of the game's known mistakes. */
  mistaken(mistakeId: string): Answer {
    return findMistake(this.problem, mistakeId).solve([...this.row]);
  }

  get #reachable(): Reached[] {
    this.#reached ??= reachableStates(this.game);
    return this.#reached;
  }

  #source(approachId: string): string {
    return solverSource(`${this.problem.slug}/${approachId}.ts`);
  }

  #move(label: string, state: Position): Move {
    const move = this.game.moves(state).find((candidate) => candidate.label === label);
    if (move) return move;
    throw new Error(
      `"${label}" is not a move at (${this.game.key(state)}) of [${this.row.join(', ')}].`,
    );
  }

  #inLessonTerms(lead: number, args: number[]): number {
    return asValue(this.problem.value.meaning, lead, this.left(...args));
  }
}

export function study(game: string, row: readonly number[]): Study {
  return new Study(findProblem(game), row);
}

/** A study of each official example, in order. */
export function examples(game: string): Study[] {
  return findProblem(game).examples.map((row) => study(game, row));
}

/** A row of equal numbers, for counts that depend on the length alone. */
export function ofLength(game: string, length: number): Study {
  return study(game, new Array<number>(length).fill(1));
}

/** A random row within the official limits, the same in every build. */
export function ofRandom(game: string, length: number): Study {
  const { minValue, maxValue } = findProblem(game).official;
  return study(game, randomRow(seededRandom(length), length, minValue, maxValue));
}
