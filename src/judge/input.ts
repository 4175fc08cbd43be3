// All that verdicts, diagnosis and repair know of an input's shape.
import type { Row } from './types.ts';

/** The n that the work grows with. */
export function sizeOf(input: Row): number {
  return input.length;
}

/** What the reader's function is called with. */
export function argumentsOf(input: Row): unknown[] {
  return [input];
}
