// Picks the fullest labels, and the direction, that stay legible in a given width.
import { groupBy } from '../../trace/group-by.ts';
import type { Box, Diagram, Link } from './diagram.ts';
import { drawStones, type Stones } from './stones-svg.ts';
import { asDots } from './stones.ts';
import { callText } from './words.ts';

export interface Layout {
  direction: 'TB' | 'LR';
  /**
   * - `full`: "f(3, 1)", reached by "take 2".
   * - `compact`: "f(3,1)", reached by "2".
   * - `bare`: "3, 1", reached by "take 2".
   * - `tiny`: "3,1", reached by "2".
   */
  labels: 'full' | 'compact' | 'bare' | 'tiny';
  /** How each box draws the stones that are left, if it does. */
  stones?: 'values' | 'dots';
}

export interface Room {
  width: number;
  /** Stones make each level taller, so they are left out of a tree that would then not fit this. */
  height?: number;
  /** Keep the root on top. Turned sideways, a tree is too tall for a box of fixed height. */
  upright?: boolean;
}

export const FONT_SIZE = 13;
/** A drawing is never shrunk below this unless the reader asks: its text would be under 11 px. */
export const SMALLEST_SCALE = 0.85;

const STYLES: Omit<Layout, 'direction'>[] = [
  { labels: 'full', stones: 'values' },
  { labels: 'compact', stones: 'values' },
  { labels: 'compact', stones: 'dots' },
  { labels: 'tiny', stones: 'dots' },
  ...(['full', 'compact', 'bare', 'tiny'] as const).map((labels) => ({ labels })),
];
const LAYOUTS = (['TB', 'LR'] as const).flatMap((direction) =>
  STYLES.map((style): Layout => ({ direction, ...style })),
);
/** As mermaid draws them. The gap between two levels holds the label of a move. */
const [LINE_HEIGHT, BOX_PADDING, LEVEL_GAP] = [15, 12, 42];

export function stonesIn({ stones = [] }: Box, layout: Layout): Stones {
  if (!layout.stones) return [];
  return layout.stones === 'dots' ? asDots(stones) : stones;
}

export function isTight({ labels }: Layout): boolean {
  return labels === 'compact' || labels === 'tiny';
}

/** The lines above a box's value. */
export function callLines(box: Box, { labels }: Layout): string[] {
  if (box.lines) return box.lines;
  if (labels === 'full' || box.arguments.length === 0) return [callText(box)];
  if (labels === 'compact') return [callText(box).replaceAll(', ', ',')];
  const texts = box.arguments.map(({ text }) =>
    /^(true|false)$/i.test(text) ? text[0].toUpperCase() : text,
  );
  if (labels === 'bare') return [texts.join(', ')];
  return texts.flatMap((_, i) =>
    i % 2 === 0
      ? [
          texts
            .slice(i, i + 2)
            .join(',')
            .replaceAll(', ', ','),
        ]
      : [],
  );
}

export function valueLine({ value = '?', reuse, more }: Box, { labels }: Layout): string {
  const sign = reuse === 'hit' ? '↺' : labels === 'tiny' ? '' : '= ';
  return `${sign}${value}${more ? ' ▾' : ''}`;
}

export function moveText({ move, short }: Link, layout: Layout): string {
  return (isTight(layout) ? short : move?.label) ?? '';
}

/** Close enough to choose by, and far cheaper than drawing each layout. */
function estimateWidth({ boxes, links, levels, folded }: Diagram, layout: Layout): number {
  const widthOf = (texts: string[]): number =>
    Math.max(0, ...texts.map(({ length }) => length)) * FONT_SIZE * 0.46;
  const mean = (widths: number[]): number =>
    widths.reduce((sum, width) => sum + width, 0) / widths.length;
  const box =
    mean(boxes.map((one) => widthOf([...callLines(one, layout), valueLine(one, layout)]))) + 12;
  const move = widthOf(links.map((link) => moveText(link, layout))) + 20;
  const withStones = (one: Box): number =>
    Math.max(box, drawStones(stonesIn(one, layout)).width + 16);
  if (layout.direction === 'LR') {
    const columns = folded ? Math.min(boxes.length, 2 * levels) : levels;
    return columns * (mean(boxes.map(withStones)) + move + 8);
  }
  const leaves = boxes.filter((one) => one.links.length === 0).length;
  const rows = layout.stones ? [...groupBy(boxes, ({ node }) => node.depth).values()] : [];
  return Math.max(
    Math.max(box, move) * (folded ? 1 + links.length / 3 : leaves + 1),
    ...rows.map((row) => mean(row.map(withStones)) * (row.length + 1)),
  );
}

function hasRoomForStones(diagram: Diagram, layout: Layout, { height = Infinity }: Room): boolean {
  const { boxes, levels } = diagram;
  const lines = callLines(boxes[0], layout).length + 2;
  const needed = levels * (lines * LINE_HEIGHT + BOX_PADDING + LEVEL_GAP) - LEVEL_GAP;
  return boxes[0].stones !== undefined && needed * SMALLEST_SCALE <= height;
}

/** The layouts that may fit, best first. If none does, the narrowest. */
export function likelyLayouts(diagram: Diagram, room: Room): Layout[] {
  const { width, upright } = room;
  const layouts = LAYOUTS.filter(({ direction }) => !upright || direction === 'TB').filter(
    (layout) => !layout.stones || hasRoomForStones(diagram, layout, room),
  );
  const widths = layouts.map((layout) => estimateWidth(diagram, layout));
  const limit = Math.max(width / SMALLEST_SCALE, Math.min(...widths));
  return layouts.filter((_, i) => widths[i] <= limit);
}
