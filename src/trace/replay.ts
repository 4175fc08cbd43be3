import { EVENT_SIZE, Op, opAt } from './events.ts';
import { Objects } from './objects.ts';
import type { Recording } from './recording.ts';
import { showValue } from './show.ts';
import { findTables } from './tables.ts';
import { timeline } from './timeline.ts';
import type { Access, Moment, Replay, StepKind, Write } from './types.ts';

const STEP_KINDS: StepKind[] = ['line', 'call', 'return', 'write'];

/** Indexes a recording, in one pass over it, for seeking to any step. */
export function replay(recording: Recording): Replay {
  const { events, functions, language } = recording;
  const indexed = timeline(recording);
  const { steps, lines, calls } = indexed;
  const store = new Objects(recording, indexed.changes);
  const { tables, writes, access } = findTables(recording, store, indexed);
  const endingAt = new Map(calls.map((call) => [call.end, call]));
  const clamp = (step: number): number =>
    Math.max(0, Math.min(steps.length - 1, Math.floor(step) || 0));
  const kindAt = (step: number): StepKind => STEP_KINDS[opAt(events, steps[clamp(step)])];

  function at(wanted: number): Moment {
    const step = clamp(wanted);
    const stack = indexed.stackAt(step);
    if (stack.length > 1 && stack[0].variables.length === 0) stack.shift();
    return { step, kind: kindAt(step), line: lines[step], stack, write: writes.get(step) };
  }

  function reads(from: number, to: number): Access[] {
    const found: Access[] = [];
    for (let step = Math.max(0, from); step < Math.min(to, steps.length); step++) {
      const end = steps[step + 1] ?? events.length / EVENT_SIZE;
      for (let event = steps[step] + 1; event < end; event++) {
        const read = opAt(events, event) === Op.read && access(event, step);
        if (read) found.push(read);
      }
    }
    return found;
  }

  function readsFor(write: Write): Access[] {
    const found: Access[] = [];
    // Walks backwards, and leaps over each call that the writer made, unless it is a callback.
    for (let step = write.step - 1; step >= write.call.start; step--) {
      found.push(...reads(step, step + 1).reverse());
      if (writes.get(step)?.call === write.call) break;
      const inner = endingAt.get(step);
      if (inner && !functions[inner.function].anonymous) step = inner.start;
    }
    return found.reverse();
  }

  return {
    recording,
    length: steps.length,
    calls,
    tables,
    writes: [...writes.values()],
    at,
    kindAt,
    lineAt: (step) => lines[clamp(step)],
    changes: ({ object }, from, to) => store.changes(object, from, to),
    reads,
    readsFor,
    inspect: (reference, step, limit) => store.inspect(reference, step, limit),
    show: (value, step) =>
      showValue(value, language, (reference, limit) => store.inspect(reference, step, limit)),
  };
}
