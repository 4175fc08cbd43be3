// The contents of any recorded object at any step.
import {
  ABSENT,
  decode,
  integerCode,
  isObjectCode,
  keyAt,
  subjectAt,
  Tag,
  valueAt,
} from './events.ts';
import { isReference, type Recording, type Reference, type Value } from './recording.ts';
import { countPassing } from './search.ts';
import type { Change } from './timeline.ts';
import type { Contents } from './types.ts';

interface History {
  initial: number;
  changes: Change[];
}

export class Objects {
  private readonly recording: Recording;
  /** By object, then by coded key. An array's untouched indexes are left out. */
  private readonly histories: Map<number, History>[];
  private readonly constantCodes = new Map<unknown, number>();

  constructor(recording: Recording, changes: readonly Change[]) {
    const { events, objects, constants } = recording;
    this.recording = recording;
    constants.forEach((value, index) => this.constantCodes.set(value, (index << 2) | Tag.constant));
    this.histories = objects.map(
      ({ keys, values }) =>
        new Map(keys.map((key, i) => [key, { initial: values[i], changes: [] }])),
    );
    for (const change of changes) {
      const [id, key] = [subjectAt(events, change.event), keyAt(events, change.event)];
      const history = this.histories[id].get(key) ?? {
        initial: this.indexed(id, key),
        changes: [],
      };
      history.changes.push(change);
      this.histories[id].set(key, history);
    }
  }

  keyCode(key: Value): number {
    if (isReference(key)) return (key.object << 2) | Tag.object;
    return integerCode(key) ?? this.constantCodes.get(key) ?? ABSENT;
  }

  /** A cell's coded value, and the change that put it there. */
  lookUp(id: number, key: number, step: number): { code: number; change?: Change } {
    const history = this.histories[id].get(key);
    if (!history) return { code: this.indexed(id, key) };
    const { changes, initial } = history;
    const change: Change | undefined =
      changes[countPassing(changes.length, (i) => changes[i].step <= step) - 1];
    return { code: change ? valueAt(this.recording.events, change.event) : initial, change };
  }

  /** Every object that an object ever holds, with its coded key. */
  *children(id: number): Generator<[key: number, child: number]> {
    const { keys, values } = this.recording.objects[id];
    for (let i = 0; i < values.length; i++) {
      if (isObjectCode(values[i])) yield [keys[i] ?? i << 2, values[i] >> 2];
    }
    for (const [key, { changes }] of this.histories[id]) {
      for (const { event } of changes) {
        const code = valueAt(this.recording.events, event);
        if (isObjectCode(code)) yield [key, code >> 2];
      }
    }
  }

  changes(root: number, from: number, to: number): boolean {
    const ids = new Set([root]);
    for (const id of ids) {
      for (const { changes } of this.histories[id].values()) {
        if (changes.some(({ step }) => from < step && step <= to)) return true;
      }
      for (const [, child] of this.children(id)) ids.add(child);
    }
    return false;
  }

  /** An array's greatest length. */
  extent(id: number): number {
    const { events, objects } = this.recording;
    return (this.histories[id].get(this.keyCode('length'))?.changes ?? []).reduce(
      (most, { event }) => Math.max(most, Number(decode(this.recording, valueAt(events, event)))),
      objects[id].values.length,
    );
  }

  inspect({ object: id }: Reference, step: number, limit = Infinity): Contents {
    const { recording } = this;
    const { kind, type, values } = recording.objects[id];
    const codeAt = (key: number): number => this.lookUp(id, key, step).code;
    let size: number;
    let keys: number[];
    if (kind === 'array') {
      size = Number(decode(recording, codeAt(this.keyCode('length'))) ?? values.length);
      keys = Array.from({ length: Math.min(size, limit) }, (_, index) => index << 2);
    } else {
      const present = [...this.histories[id].keys()].filter((key) => codeAt(key) !== ABSENT);
      [size, keys] = [present.length, present.slice(0, limit)];
    }
    const entries = keys.map((key): [Value, Value] => [
      decode(recording, key),
      decode(recording, codeAt(key)),
    ]);
    return { kind, type, size, entries };
  }

  private indexed(id: number, key: number): number {
    const { kind, values } = this.recording.objects[id];
    return kind === 'array' && (key & 3) === Tag.integer ? (values[key >> 2] ?? ABSENT) : ABSENT;
  }
}
