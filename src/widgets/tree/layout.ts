// Picks the fullest labels, and the direction, that stay legible in a given width.
import type { Box, Diagram, Link } from './diagram.ts';
import { callText } from './words.ts';

export interface Layout {
  direction: 'TB' | 'LR';
  /** `full` is "f(3, 1)" and "take 2"; `short` is "3, 1"; `tiny` also cuts the move to "2". */
  labels: 'full' | 'short' | 'tiny';
}

export const FONT_SIZE = 13;
/** A drawing is never shrunk below this unless the reader asks: its text would be under 11 px. */
export const SMALLEST_SCALE = 0.85;

const LAYOUTS = (['TB', 'LR'] as const).flatMap((direction) =>
  (['full', 'short', 'tiny'] as const).map((labels): Layout => ({ direction, labels })),
);

/** The lines above a box's value. */
export function callLines(box: Box, { labels }: Layout): string[] {
  if (labels === 'full' || box.arguments.length === 0) return [callText(box)];
  const texts = box.arguments.map(({ text }) =>
    /^(true|false)$/i.test(text) ? text[0].toUpperCase() : text,
  );
  if (labels === 'short') return [texts.join(', ')];
  return texts.flatMap((_, i) => (i % 2 === 0 ? [texts.slice(i, i + 2).join(',')] : []));
}

export function valueLine({ value = '?', mark, more }: Box, { labels }: Layout): string {
  const sign = mark === 'hit' ? '★' : '=';
  return `${labels === 'tiny' ? sign.replace('=', '') : `${sign} `}${value}${more ? ' …' : ''}`;
}

export function moveText({ move }: Link, { labels }: Layout): string {
  const label = move?.label ?? '';
  return labels === 'tiny' ? label.slice(label.lastIndexOf(' ') + 1) : label;
}

/** Close enough to choose by, and far cheaper than drawing each layout. */
function estimateWidth({ boxes, links, levels, folded }: Diagram, layout: Layout): number {
  const widthOf = (texts: string[]): number =>
    Math.max(0, ...texts.map(({ length }) => length)) * FONT_SIZE * 0.46;
  const mean = (widths: number[]): number =>
    widths.reduce((sum, width) => sum + width, 0) / widths.length;
  const box =
    mean(boxes.map((one) => widthOf([...callLines(one, layout), valueLine(one, layout)]))) + 16;
  const move = widthOf(links.map((link) => moveText(link, layout))) + 20;
  if (layout.direction === 'LR')
    return (folded ? Math.min(boxes.length, 2 * levels) : levels) * (box + move + 8);
  const leaves = boxes.filter((one) => one.links.length === 0).length;
  return folded ? Math.max(box, move) * (1 + links.length / 3) : Math.max(box, move) * (leaves + 1);
}

export function chooseLayout(diagram: Diagram, width: number): Layout {
  const widths = LAYOUTS.map((layout) => estimateWidth(diagram, layout));
  const first = widths.findIndex((needed) => needed * SMALLEST_SCALE <= width);
  return LAYOUTS[first >= 0 ? first : widths.indexOf(Math.min(...widths))];
}
