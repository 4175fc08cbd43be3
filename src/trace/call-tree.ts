import { recursiveCalls } from './counts.ts';
import { isReference } from './recording.ts';
import { countPassing } from './search.ts';
import type { Call, CallTree, Replay, TreeNode } from './types.ts';

/** Equal for calls with the same arguments. */
function stateOf(replay: Replay, call: Call): string {
  const parts = call.arguments.map(({ value }) => {
    if (typeof value !== 'object' || value === null) return `${typeof value} ${String(value)}`;
    if (!isReference(value)) return value.text;
    // A list made for this call, such as the piles that are left, counts by what it holds.
    const passedOn = call.parent?.arguments.some(
      (outer) => isReference(outer.value) && outer.value.object === value.object,
    );
    return passedOn
      ? `#${value.object}`
      : JSON.stringify(replay.inspect(value, call.start).entries, (_, part: unknown) =>
          typeof part === 'bigint' ? String(part) : part,
        );
  });
  return `${call.function}(${parts.join()})`;
}

/** The call whose stored answer a childless call handed back, if it did. */
function memoSource(
  replay: Replay,
  node: TreeNode,
  nodeOf: (call: Call) => TreeNode | undefined,
): TreeNode | undefined {
  const { start, end, result } = node.call;
  if (!result || node.children.length > 0) return undefined;
  if (node.repeats && node.repeats.children.length > 0) return node.repeats;
  // A cache outside the function answers without running a line of it.
  if (end === start + 1) return node.repeats;
  for (const { table, path, value, step } of replay.reads(start, end).reverse()) {
    const write = Object.is(value, result.value) ? table.cell(path, step).write : undefined;
    const writer = write && nodeOf(write.call);
    if (writer && writer.call.end < start) return writer;
  }
  return undefined;
}

/** Gives nothing for a run with no recursive function. */
export function callTree(replay: Replay): CallTree | undefined {
  const { calls, recording } = replay;
  const isNode = (call: Call): boolean => recording.functions[call.function].recursive;
  /** For each call, the innermost node that it is, or lies in. */
  const within: (TreeNode | undefined)[] = [];
  const underRecursion: boolean[] = [];
  let tops = 0;
  for (const call of calls) {
    const nested = !!call.parent && underRecursion[call.parent.id];
    underRecursion.push(nested || isNode(call));
    if (isNode(call) && !nested) tops++;
  }
  if (tops === 0) return undefined;

  const nodes: TreeNode[] = [];
  const firsts = new Map<string, TreeNode>();
  for (const call of calls) {
    const parent = call.parent && within[call.parent.id];
    // When the entry function starts the recursion several times, it is the root.
    const isRoot = tops > 1 && call.id === 1;
    within.push(parent);
    if (!isNode(call) && !isRoot) continue;
    const state = stateOf(replay, call);
    const depth = parent ? parent.depth + 1 : 0;
    const node: TreeNode = {
      id: nodes.length,
      call,
      parent,
      children: [],
      depth,
      repeats: firsts.get(state),
    };
    if (!node.repeats) firsts.set(state, node);
    parent?.children.push(node);
    nodes.push(node);
    within[call.id] = node;
  }
  for (const node of nodes) {
    // Past a cut, a call may only seem childless.
    if (node.call.end < Infinity) node.hit = memoSource(replay, node, (call) => within[call.id]);
  }

  const counted = nodes.filter(({ call }) => isNode(call));
  const repeats = counted.filter((node) => node.repeats).length;
  const hits = counted.filter((node) => node.hit).length;
  return {
    replay,
    nodes,
    totalCalls: recursiveCalls(recording),
    counts: recording.cut ? undefined : { states: counted.length - repeats, repeats, hits },
    nodeAt(step) {
      const begun = countPassing(nodes.length, (id) => nodes[id].call.start <= step);
      let node: TreeNode | undefined = nodes[begun - 1];
      while (node && node.call.end < step) node = node.parent;
      return node;
    },
  };
}
