// An event is three 32-bit numbers: `subject << 4 | op`, a key and a value.
import type { Recording, Value } from './recording.ts';

export const EVENT_SIZE = 3;

export const Op = {
  // The four that are steps. The subject is a site, or for a write an object.
  line: 0,
  call: 1,
  return: 2,
  write: 3,
  /** A read of the subject object at the key. */
  read: 4,
  /** A change to an object that is no step: a fill, a removal, a new row or length. */
  change: 5,
  /** Opens a frame for the subject function. */
  enter: 6,
  leave: 7,
  /** Sets the subject slot of the frame whose depth is the key. */
  set: 8,
  /** Moves the innermost frame to the subject site, without a step. */
  move: 9,
} as const;

/** Keys and values are coded with one of these in their two low bits. */
export const Tag = { integer: 0, constant: 1, object: 2 } as const;

/** The code for a cell that has been removed. */
export const ABSENT = 3;

export function opAt(events: Int32Array, event: number): number {
  return events[event * EVENT_SIZE] & 15;
}

export function subjectAt(events: Int32Array, event: number): number {
  return events[event * EVENT_SIZE] >> 4;
}

export function keyAt(events: Int32Array, event: number): number {
  return events[event * EVENT_SIZE + 1];
}

export function valueAt(events: Int32Array, event: number): number {
  return events[event * EVENT_SIZE + 2];
}

export function isObjectCode(code: number): boolean {
  return (code & 3) === Tag.object;
}

/** The code of a small whole number, which needs no constant. */
export function integerCode(value: unknown): number | undefined {
  return typeof value === 'number' && Object.is((value << 2) >> 2, value) ? value << 2 : undefined;
}

export function decode({ constants }: Recording, code: number): Value {
  if (code === ABSENT) return undefined;
  if (isObjectCode(code)) return { object: code >> 2 };
  return (code & 3) === Tag.constant ? constants[code >> 2] : code >> 2;
}
