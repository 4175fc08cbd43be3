// What a recording looks like once replayed. Steps count from 0.
import type { Recording, Reference, Value } from './recording.ts';

/**
 * - `line`: the line is about to run.
 * - `call`: a function has just been entered.
 * - `return`: a function is handing back its value, and is still on the stack.
 * - `write`: a cell or a field has just been written.
 */
export type StepKind = 'line' | 'call' | 'return' | 'write';

export interface Variable {
  name: string;
  value: Value;
}

export interface Call {
  /** Its index in `Replay.calls`. */
  id: number;
  /** Its index in `Recording.functions`. */
  function: number;
  name: string;
  parent?: Call;
  arguments: Variable[];
  /** Its `call` step and its last step. Either is Infinity when it lies past the cut or a failure. */
  start: number;
  end: number;
  /** Missing if it never returned. */
  result?: { value: Value };
  returnLine?: number;
}

export interface Frame {
  call: Call;
  line: number;
  variables: Variable[];
}

/** Everything that holds at one step. */
export interface Moment {
  step: number;
  kind: StepKind;
  line: number;
  /** Outermost first. The top level is there only if it runs a line or has variables. */
  stack: Frame[];
  /** On a `write` step, unless what was written is a field of a class instance. */
  write?: Write;
}

/** A cell's place in its table: [i, m] for dp[i][m], [key] for a Map. */
export type Path = readonly Value[];

export interface Access {
  table: Table;
  path: Path;
  value: Value;
  /** For a read, the step during which it happened. For a write, its own step. */
  step: number;
}

export interface Write extends Access {
  call: Call;
}

export interface Cell {
  value: Value;
  /** The write that put the value there. Missing while the cell holds its initial fill. */
  write?: Write;
}

/** A named array, typed array, Map or plain object, together with those nested in it. */
export interface Table {
  /** The first variable that held it. */
  name: string;
  /** Missing for a cache decorator's table, which no variable holds. */
  reference?: Reference;
  /** The step from which it exists. */
  firstStep: number;
  /** Its greatest extent in each dimension, if it is arrays all the way down. */
  shape?: number[];
  /** In order of time. */
  writes: Write[];
  cell(path: Path, step: number): Cell;
}

/** An object's contents at one step. */
export interface Contents {
  kind: Recording['objects'][number]['kind'];
  type: string;
  size: number;
  entries: [key: Value, value: Value][];
}

export interface Replay {
  recording: Recording;
  /** The number of steps. */
  length: number;
  /** Every recorded call in order, helpers included. The first is the top level. */
  calls: Call[];
  /** In order of appearance. */
  tables: Table[];
  /** Every write to a table, in order of time. */
  writes: Write[];
  /** Seeks anywhere. A step out of range gives the nearest one. */
  at(step: number): Moment;
  kindAt(step: number): StepKind;
  lineAt(step: number): number;
  /** Whether an object, or one inside it, is changed after step `from` and by step `to`. */
  changes(reference: Reference, from: number, to: number): boolean;
  /** The cells read from step `from` up to, but not including, step `to`. */
  reads(from: number, to: number): Access[];
  /** The cells that the writing call itself read since its last write. */
  readsFor(write: Write): Access[];
  /** Opens an object, up to `limit` entries of it. */
  inspect(reference: Reference, step: number, limit?: number): Contents;
  /** A value as short text, in the run's language: "[2, 7, 9, …]". */
  show(value: Value, step: number): string;
}

export interface TreeNode {
  /** Its index in `CallTree.nodes`. */
  id: number;
  call: Call;
  parent?: TreeNode;
  children: TreeNode[];
  depth: number;
  /** The first call with the same arguments, if this is a later one. */
  repeats?: TreeNode;
  /** If a memo answered it, the call that worked the answer out; or itself, if a cut lost that. */
  hit?: TreeNode;
}

/** The calls of the recursive functions, without helpers and callbacks. */
export interface CallTree {
  replay: Replay;
  /** In order of calling, so the root is first. */
  nodes: TreeNode[];
  /** True even when the recording was cut, unless the run was stopped there. */
  totalCalls: number;
  /** Missing when the recording was cut. */
  counts?: { states: number; repeats: number; hits: number };
  /** Whether the calls share this object as their position, and change it between them. */
  changesInPlace(reference: Reference): boolean;
  /** The innermost call that is open at a step. */
  nodeAt(step: number): TreeNode | undefined;
}
