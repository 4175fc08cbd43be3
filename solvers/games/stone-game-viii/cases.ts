import { split } from '../../core/split.ts';
import type { Args } from '../../input/input.ts';

const MAX = 10_000;
const MAX_LENGTH = 100_000;

/** A memo that forgets this many positions in a row makes billions of calls. */
const STRETCH = 100;

function zeros(count: number): number[] {
  return new Array<number>(Math.max(count, 0)).fill(0);
}

/** Rows on which every position's lead is the sentinel, or minus the sentinel. */
export function againstSentinel(sentinel: number): Args[] {
  if (sentinel > MAX * MAX_LENGTH) return [];
  // With no negative stones, the mover merges them all.
  const parts = split(sentinel, MAX);
  const ahead = [...parts, ...zeros(STRETCH - parts.length)];
  const behind = [-sentinel, -sentinel, ...zeros(STRETCH - 3), sentinel];
  return sentinel <= MAX ? [[ahead], [behind]] : [[ahead]];
}

/** The judge's own cases, with the slow mistakes' long inputs, expose every known mistake. */
const hardInputs: Args[] = [];

export default hardInputs;
