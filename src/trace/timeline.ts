// One pass over the events finds the steps and the calls, and leaves checkpoints to seek from.
import {
  ABSENT,
  decode,
  EVENT_SIZE,
  isObjectCode,
  keyAt,
  Op,
  opAt,
  subjectAt,
  valueAt,
} from './events.ts';
import type { Recording } from './recording.ts';
import { countPassing } from './search.ts';
import type { Call, Frame } from './types.ts';

const CHECKPOINT_EVENTS = 4096;

interface OpenFrame {
  call: number;
  site: number;
  codes: number[];
}

/** The stack just before an event. */
interface Cursor {
  event: number;
  calls: number;
  frames: OpenFrame[];
}

/** Something done to an object. */
export interface Change {
  event: number;
  /** The first step that shows it. */
  step: number;
  call: Call;
}

export interface Timeline {
  /** The event of each step. */
  steps: Int32Array;
  lines: Int32Array;
  calls: Call[];
  changes: Change[];
  /** The first variable to hold each object. */
  names: Map<number, { name: string; step: number }>;
  stackAt(step: number): Frame[];
}

function copy({ event, calls, frames }: Cursor): Cursor {
  return {
    event,
    calls,
    frames: frames.map((frame) => ({ ...frame, codes: frame.codes.slice() })),
  };
}

function advance(cursor: Cursor, events: Int32Array): void {
  const { frames } = cursor;
  const event = cursor.event++;
  const op = opAt(events, event);
  if (op === Op.set)
    frames[keyAt(events, event)].codes[subjectAt(events, event)] = valueAt(events, event);
  else if (op <= Op.return || op === Op.move)
    frames[frames.length - 1].site = subjectAt(events, event);
  else if (op === Op.enter) frames.push({ call: cursor.calls++, site: -1, codes: [] });
  else if (op === Op.leave) frames.pop();
}

export function timeline(recording: Recording): Timeline {
  const { events, functions, sites } = recording;
  const total = events.length / EVENT_SIZE;
  const cut = recording.cut?.event ?? total;
  const [steps, lines] = [new Int32Array(cut), new Int32Array(cut)];
  const calls: Call[] = [];
  const changes: Change[] = [];
  const names: Timeline['names'] = new Map();
  const cursor: Cursor = { event: 0, calls: 0, frames: [] };
  const { frames } = cursor;
  const checkpoints = [copy(cursor)];
  let length = 0;

  for (let event = 0, due = CHECKPOINT_EVENTS; event < total; event++) {
    if (event === due) {
      checkpoints.push(copy(cursor));
      // A deep stack costs more to copy, so it is copied less often.
      due += CHECKPOINT_EVENTS + 16 * frames.length;
    }
    const op = opAt(events, event);
    const subject = subjectAt(events, event);
    const step = event < cut ? length : Infinity;
    const frame = frames[frames.length - 1];
    advance(cursor, events);
    if (op === Op.enter) {
      const { name } = functions[subject];
      const parent = frame && calls[frame.call];
      calls.push({
        id: calls.length,
        function: subject,
        name,
        parent,
        arguments: [],
        start: step,
        end: Infinity,
      });
      continue;
    }
    if (op <= Op.write && event < cut) {
      steps[length] = event;
      lines[length++] = sites[frame.site].line;
    }
    if (op === Op.line || op === Op.read) continue;
    const call = calls[frame.call];
    const code = valueAt(events, event);
    if (op === Op.call) {
      const { variables, parameterCount } = functions[call.function];
      call.arguments = variables
        .slice(0, parameterCount)
        .map((name, slot) => ({ name, value: decode(recording, frame.codes[slot]) }));
    } else if (op === Op.return) {
      call.result = { value: decode(recording, code) };
      call.returnLine = sites[subject].line;
    } else if (op === Op.leave) {
      call.end = step - 1;
    } else if (op === Op.write || op === Op.change) {
      changes.push({ event, step, call });
    } else if (op === Op.set && isObjectCode(code) && !names.has(code >> 2)) {
      const owner = calls[frames[keyAt(events, event)].call];
      names.set(code >> 2, {
        name: functions[owner.function].variables[subject],
        step,
      });
    }
  }

  function stackAt(step: number): Frame[] {
    const passed = countPassing(checkpoints.length, (i) => checkpoints[i].event <= steps[step]);
    const at = copy(checkpoints[passed - 1]);
    while (at.event <= steps[step]) advance(at, events);
    return at.frames.map(({ call, site, codes }) => ({
      call: calls[call],
      line: sites[site].line,
      variables: sites[site].slots
        .filter((slot) => codes[slot] !== undefined && codes[slot] !== ABSENT)
        .map((slot) => ({
          name: functions[calls[call].function].variables[slot],
          value: decode(recording, codes[slot]),
        })),
    }));
  }

  return { steps: steps.subarray(0, length), lines, calls, changes, names, stackAt };
}
