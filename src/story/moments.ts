// Names a step by what is happening in the game, so that the name outlives an edit to the listing
// and holds in another language. A call, a return or a write is a landmark; any other step is
// named by its line, on the way to the next landmark.
import { groupBy } from '../trace/group-by.ts';
import { countPassing } from '../trace/search.ts';
import type { CallTree, Replay, Table, TreeNode, Variable, Write } from '../trace/types.ts';
import { range } from './cells.ts';
import { likeness } from './likeness.ts';
import type { Story } from './story.ts';

/** As much of a story as gives its steps their names. */
export interface Outline {
  replay: Replay;
  lines: readonly string[];
  tree?: CallTree;
  tables: Table[];
  /** The variables that hold the state. */
  fields: readonly string[];
  /** A cell's indices do not say which state it holds. */
  reusesCells?: boolean;
}

export interface MomentName {
  /** The landmark: `start`, `call`, `return`, `write` or `end`. */
  at: string;
  /** The state whose value is written, or those of the open calls, outermost first: "0,1_2,2". */
  state?: string;
  /** For a step before the landmark: its kind, its code, and which time since the last landmark. */
  kind?: string;
  code?: string;
  pass?: string;
}

const BETWEEN_CALLS = '_';

export function outlineOf(story: Story): Outline {
  return { ...story, fields: Object.keys(story.game.start), reusesCells: !!story.view?.cellOf };
}

function stateAmong({ fields }: Outline, variables: Variable[]): string {
  return fields.map((field) => variables.find(({ name }) => name === field)?.value).join();
}

function writtenState(outline: Outline, { step, path }: Write): string {
  if (!outline.reusesCells) return path.join();
  return stateAmong(outline, outline.replay.at(step).stack.at(-1)?.variables ?? []);
}

function openStates(outline: Outline, node: TreeNode): string {
  const states: string[] = [];
  for (let open: TreeNode | undefined = node; open; open = open.parent) {
    states.push(stateAmong(outline, open.call.arguments));
  }
  return states.reverse().join(BETWEEN_CALLS);
}

function landmarks({ replay, tree, tables }: Outline): number[] {
  const steps =
    tree?.nodes.flatMap(({ call }) => [call.start, call.end]) ??
    tables[0]?.writes.map(({ step }) => step) ??
    [];
  const last = replay.length - 1;
  return [0, ...steps.filter((step) => step < last).sort((a, b) => a - b), last];
}

/** The first landmark at or after a step, and the steps between it and the one before. */
function approachTo(outline: Outline, step: number): { landmark: number; before: number[] } {
  const all = landmarks(outline);
  const passed = countPassing(all.length, (index) => all[index] < step);
  return { landmark: all[passed], before: range((all[passed - 1] ?? 0) + 1, all[passed]) };
}

function codeAt({ replay, lines }: Outline, step: number): string {
  return lines[replay.lineAt(step) - 1].trim();
}

function nameLandmark(outline: Outline, step: number): MomentName {
  const { replay, tree } = outline;
  if (step === 0) return { at: 'start' };
  if (step === replay.length - 1) return { at: 'end' };
  const node = tree?.nodeAt(step);
  if (!node) return { at: 'write', state: writtenState(outline, replay.at(step).write as Write) };
  return { at: node.call.start === step ? 'call' : 'return', state: openStates(outline, node) };
}

export function nameMoment(outline: Outline, step: number): MomentName {
  const { landmark, before } = approachTo(outline, step);
  const name = nameLandmark(outline, landmark);
  if (step === landmark) return name;
  const [kind, code] = [outline.replay.kindAt(step), codeAt(outline, step)];
  const passes = before.filter(
    (other) => outline.replay.kindAt(other) === kind && codeAt(outline, other) === code,
  );
  return { ...name, kind, code, pass: String(passes.indexOf(step) + 1) };
}

function findCall(outline: Outline, states: string): TreeNode | undefined {
  let choices = outline.tree?.nodes.slice(0, 1);
  let node: TreeNode | undefined;
  for (const state of states.split(BETWEEN_CALLS)) {
    node = choices?.find(({ call }) => stateAmong(outline, call.arguments) === state);
    choices = node?.children;
  }
  return node;
}

function findLandmark(outline: Outline, { at, state = '' }: MomentName): number | undefined {
  switch (at) {
    case 'start':
      return 0;
    case 'end':
      return outline.replay.length - 1;
    case 'call':
      return findCall(outline, state)?.call.start;
    case 'return':
      return findCall(outline, state)?.call.end;
    case 'write':
      return outline.tables[0]?.writes.find((write) => writtenState(outline, write) === state)
        ?.step;
    default:
      return undefined;
  }
}

/** The step with this name, if there is one. A moment past a cut gives the last step, which says so. */
export function findMoment(outline: Outline, name: MomentName): number | undefined {
  const { replay } = outline;
  const landmark = findLandmark(outline, name);
  if (landmark === undefined || landmark >= replay.length) {
    return replay.recording.cut ? replay.length - 1 : undefined;
  }
  const { kind, code, pass } = name;
  if (code === undefined) return landmark;

  const { before } = approachTo(outline, landmark);
  const ofKind = before.filter((step) => replay.kindAt(step) === kind);
  const byCode = groupBy(ofKind, (step) => codeAt(outline, step));
  const [closest] = [...byCode.keys()].sort((a, b) => likeness(b, code) - likeness(a, code));
  const passes = byCode.get(closest) ?? [landmark];
  return passes[Number(pass) - 1] ?? passes.at(-1);
}
