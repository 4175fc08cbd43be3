import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { countOf } from '../../../solvers/core/format.ts';
import type { Cell } from '../../../solvers/core/views.ts';
import type { TablePicture } from '../../story/cells.ts';
import { magnification } from '../shared/magnification.ts';
import { axisOf, hiddenCount, indicesAtScroll, indicesToShow, type Axis } from './axis.ts';
import { cornerOf, Grid } from './Grid.tsx';

/** In pixels. A phone has smaller cells, so that more of those being read are in view. */
const CELLS = {
  usual: { height: 32, width: 44, padding: 18 },
  phone: { height: 26, width: 36, padding: 6 },
};
const PHONE_WIDTH = 400;
const [CHARACTER_WIDTH, HEADING_CHARACTER_WIDTH] = [8.5, 6];

/** The rows that are drawn, and then the columns. */
type Drawn = number[][];

function rowAndColumn(cell: Cell): Cell {
  return cell.length > 1 ? cell : [0, cell[0]];
}

function outOfView([down, across]: Axis[], drawn: Drawn, reads: Cell[]): string {
  const missing = reads.filter((cell) => cell.some((index, at) => !drawn[at].includes(index)));
  if (missing.length > 0) return `Scroll for ${countOf(missing.length, 'more cell')} being read`;
  const hidden = [
    hiddenCount(down) > 0 && countOf(hiddenCount(down), 'more row'),
    hiddenCount(across) > 0 && countOf(hiddenCount(across), 'more column'),
  ].filter(Boolean);
  return hidden.length > 0 ? `Scroll for ${hidden.join(' and ')}` : '';
}

/** Draws only the cells in view, so that a table of any size repaints at once. */
export function Viewport({ picture }: { picture: TablePicture }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0, scale: 1 });
  const { shape, firstColumn, widestText } = picture;
  const isGrid = shape.length > 1;
  const size = room.width < PHONE_WIDTH ? CELLS.phone : CELLS.usual;
  const cellWidth =
    room.scale * Math.max(size.width, Math.ceil(widestText * CHARACTER_WIDTH) + size.padding);
  const cellHeight = room.scale * size.height;
  const headingWidth = Math.max(
    cellWidth,
    room.scale * cornerOf(picture).length * HEADING_CHARACTER_WIDTH,
  );
  const axes = [
    axisOf(0, isGrid ? shape[0] : 1, room.height - cellHeight, cellHeight),
    axisOf(firstColumn, shape[shape.length - 1], room.width - headingWidth, cellWidth),
  ];
  const [height, width] = axes.map((axis) => hiddenCount(axis) * axis.pitch);

  // The view follows the run. Scrolling by hand holds until the run moves on to other cells.
  const focus = rowAndColumn(picture.focus ?? [firstColumn]);
  const reads = picture.reads.map(rowAndColumn);
  const subject = JSON.stringify([focus, reads, axes]);
  const [scrolled, setScrolled] = useState<{ subject: string; drawn: Drawn }>();
  const last = useRef<Drawn>([[0], [firstColumn]]);
  const follow = (axis: Axis, at: number): number[] =>
    indicesToShow(
      axis,
      last.current[at][0],
      focus[at],
      reads.map((cell) => cell[at]),
    );
  const drawn = scrolled?.subject === subject ? scrolled.drawn : axes.map(follow);
  last.current = drawn;
  const scrollOfDrawn = (): number[] =>
    axes.map(({ first, pitch }, at) => ((drawn[at][0] ?? first) - first) * pitch);
  const scrollSet = useRef([0, 0]);

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = (): void =>
      setRoom({ width: element.clientWidth, height: element.clientHeight, scale: magnification() });
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    setScrolled(undefined);
    const [top, left] = scrollOfDrawn();
    // Scrolling forces a layout, which most steps can do without.
    if (!scrolled && top === scrollSet.current[0] && left === scrollSet.current[1]) return;
    box.current?.scrollTo(left, top);
    scrollSet.current = [top, left];
  }, [subject]);

  function onScroll({ scrollTop, scrollLeft }: HTMLElement): void {
    const scroll = [scrollTop, scrollLeft];
    const isOwn = scroll.every((pixels, at) => Math.abs(pixels - scrollSet.current[at]) < 2);
    if (isOwn && !scrolled) return;
    setScrolled({ subject, drawn: axes.map((axis, at) => indicesAtScroll(axis, scroll[at])) });
  }

  const note = outOfView(axes, drawn, reads);
  return (
    <>
      <div
        ref={box}
        class="sg-grid-viewport"
        role="group"
        aria-label={`The table ${picture.name}. Arrow keys select a cell.`}
        tabIndex={0}
        style={{
          '--cell-width': `${cellWidth}px`,
          '--cell-height': `${cellHeight}px`,
          '--rows': isGrid ? shape[0] : 1,
        }}
        onScroll={({ currentTarget }) => onScroll(currentTarget)}
      >
        <div style={{ width: `calc(100% + ${width}px)`, height: `calc(100% + ${height}px)` }}>
          <div class="pinned" style={{ width: room.width }}>
            <Grid picture={picture} rows={isGrid ? drawn[0] : undefined} columns={drawn[1]} />
          </div>
        </div>
      </div>
      {note && <p class="beyond">{note}</p>}
    </>
  );
}
