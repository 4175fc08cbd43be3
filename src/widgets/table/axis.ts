// Chooses which rows, or which columns, of a table are drawn in the room that there is.
import { range } from '../../story/cells.ts';

/** Browsers refuse to lay out anything much wider. */
const LONGEST_SCROLL = 8e6;

/** One direction of scrolling. */
export interface Axis {
  first: number;
  end: number;
  /** How many are drawn at a time. */
  shown: number;
  /** The pixels of scrolling from one index to the next. */
  pitch: number;
}

/** `room` is what the headings leave. It and `cellSize` are in pixels. */
export function axisOf(first: number, end: number, room: number, cellSize: number): Axis {
  const shown = Math.min(end - first, Math.max(1, Math.floor(room / cellSize)));
  const pitch = Math.min(cellSize, LONGEST_SCROLL / Math.max(1, end - first - shown));
  return { first, end, shown, pitch };
}

export function hiddenCount({ first, end, shown }: Axis): number {
  return end - first - shown;
}

function runFrom({ first, end, shown }: Axis, start: number): number[] {
  const from = Math.max(first, Math.min(start, end - shown));
  return range(from, from + shown);
}

export function indicesAtScroll(axis: Axis, scroll: number): number[] {
  return runFrom(axis, axis.first + Math.round(scroll / axis.pitch));
}

/**
 * Indices that include `focus` and those that it reads, moving from `start` only if they must.
 * Reads that lie too far apart are drawn with the cells between them left out. If there are still
 * too many, it draws a run of them that holds the first, and so does not point to that one.
 */
export function indicesToShow(axis: Axis, start: number, focus: number, reads: number[]): number[] {
  const { first, end, shown } = axis;
  const others = [...new Set(reads)]
    .filter((index) => index !== focus && index >= first && index < end)
    .sort((a, b) => a - b);
  const low = Math.min(focus, others[0] ?? focus);
  const high = Math.max(focus, others.at(-1) ?? focus);
  const spare = shown - (high - low + 1);
  if (spare >= 0) {
    const isInView = start <= low && high < start + shown;
    return runFrom(axis, isInView ? start : low - Math.floor(spare / 2));
  }

  const room = shown - 1;
  const at = Math.max(0, others.indexOf(reads[0]));
  const from = Math.max(0, Math.min(at - (at % Math.max(1, room)), others.length - room));
  const picked = new Set([focus, ...others.slice(from, from + room)]);
  // The table keeps its size from step to step.
  const near = runFrom(axis, focus - Math.floor(shown / 2));
  for (const index of near.sort((a, b) => Math.abs(a - focus) - Math.abs(b - focus))) {
    if (picked.size < shown) picked.add(index);
  }
  return [...picked].sort((a, b) => a - b);
}
