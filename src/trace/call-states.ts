// Which calls have the same arguments. An object counts by what it holds, unless it is only
// handed down from call to call, like the input or a memo.
import { isReference, type Reference, type Value } from './recording.ts';
import type { Call, Replay } from './types.ts';

const DEEPEST_OPENED = 3;

export interface CallStates {
  /** Equal for calls with the same arguments. */
  stateOf(call: Call): string;
  changesInPlace(reference: Reference): boolean;
}

function receives(call: Call | undefined, { object }: Reference): boolean {
  return !!call?.arguments.some(({ value }) => isReference(value) && value.object === object);
}

export function callStates(replay: Replay, recursiveCalls: readonly Call[]): CallStates {
  /** For each object, the calls before any cut that are given it. */
  const receivers = new Map<number, Call[]>();
  for (const call of recursiveCalls.filter(({ start }) => start < Infinity)) {
    for (const { object } of call.arguments.map(({ value }) => value).filter(isReference)) {
      if (!receivers.has(object)) receivers.set(object, []);
      receivers.get(object)?.push(call);
    }
  }

  function contents(value: Value, step: number, depth = DEEPEST_OPENED): string {
    if (typeof value !== 'object' || value === null) return `${typeof value} ${String(value)}`;
    if (!isReference(value)) return value.text;
    if (depth === 0) return `#${value.object}`;
    const { entries } = replay.inspect(value, step);
    return `[${entries.map((entry) => entry.map((part) => contents(part, step, depth - 1)))}]`;
  }

  /** A memo only fills up. A list of what is left is used up, or is put back as it was found. */
  function isPosition(reference: Reference): boolean {
    const stepped = receivers.get(reference.object) ?? [];
    if (stepped.length < 2) return false;
    const [first, second] = stepped;
    const sizeAt = ({ start }: Call): number => replay.inspect(reference, start, 0).size;
    if (sizeAt(second) < sizeAt(first)) return true;
    const ended = stepped.filter(({ end }) => end < Infinity);
    const [longest] = ended.sort((a, b) => b.end - b.start - (a.end - a.start));
    if (!longest || !replay.changes(reference, first.start, longest.end)) return false;
    return contents(reference, longest.start) === contents(reference, longest.end);
  }

  const verdicts = new Map<number, boolean>();
  function changesInPlace(reference: Reference): boolean {
    const verdict = verdicts.get(reference.object) ?? isPosition(reference);
    verdicts.set(reference.object, verdict);
    return verdict;
  }

  function keyOf(value: Value, call: Call): string {
    const handedDown = isReference(value) && receives(call.parent, value);
    return handedDown && !changesInPlace(value) ? `#${value.object}` : contents(value, call.start);
  }

  return {
    stateOf: (call) => `${call.function}(${call.arguments.map(({ value }) => keyOf(value, call))})`,
    changesInPlace,
  };
}
