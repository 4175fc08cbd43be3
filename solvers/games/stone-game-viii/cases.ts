import { split } from '../../core/split.ts';
import type { Args } from '../../input/input.ts';

const MAX = 10_000;
const MAX_LENGTH = 100_000;

/** A memo that forgets this many positions in a row makes billions of calls. */
const STRETCH = 100;

function zeros(count: number): number[] {
  return new Array<number>(Math.max(count, 0)).fill(0);
}

/** Rows on which every position's lead is the mark, or minus the mark. */
export function againstMark(mark: number): Args[] {
  if (mark > MAX * MAX_LENGTH) return [];
  // With no negative stones, the mover merges them all.
  const parts = split(mark, MAX);
  const ahead = [...parts, ...zeros(STRETCH - parts.length)];
  const behind = [-mark, -mark, ...zeros(STRETCH - 3), mark];
  return mark <= MAX ? [[ahead], [behind]] : [[ahead]];
}

/** The judge's own cases, with the slow mistakes' long inputs, expose every known mistake. */
const hardInputs: Args[] = [];

export default hardInputs;
