import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { countOf } from '../../../solvers/core/format.ts';
import type { Cell } from '../../../solvers/core/views.ts';
import { magnification } from '../shared/magnification.ts';
import { Grid } from './Grid.tsx';
import { range, type TablePicture } from '../../story/cells.ts';
import { Circle } from './Circle.tsx';
import { Table } from './Table.tsx';

interface Props {
  picture: TablePicture;
  onSelect(cell: Cell): void;
}

const CELL_HEIGHT = 32;
const CHARACTER_WIDTH = 8.5;
/** Browsers refuse to lay out anything much wider. */
const LONGEST_SCROLL = 8e6;
const ARROWS: Record<string, Cell | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** One direction of scrolling. Lengths and scroll positions are in pixels. */
interface Axis {
  overflow: number;
  indices(scroll: number): number[];
  /** How many are out of view before those, and after. */
  beyond(scroll: number): [number, number];
  /** The scroll position that shows an index, and the cells after it, or before, that it reads. */
  reveal(index: number, scroll: number, looksBack?: boolean): number;
}

function axis(first: number, end: number, room: number, cellSize: number): Axis {
  const shown = Math.min(end - first, Math.max(1, Math.floor(room / cellSize) - 1));
  const hidden = end - first - shown;
  const pitch = Math.min(cellSize, LONGEST_SCROLL / Math.max(1, hidden));
  const startAt = (scroll: number): number => first + Math.min(hidden, Math.round(scroll / pitch));
  return {
    overflow: hidden * pitch,
    indices: (scroll) => range(startAt(scroll), startAt(scroll) + shown),
    beyond: (scroll) => [startAt(scroll) - first, end - startAt(scroll) - shown],
    reveal(index, scroll, looksBack) {
      const mirrored = (place: number): number => (looksBack ? shown - 1 - place : place);
      const offset = mirrored(index - startAt(scroll));
      if (offset > 0 && offset < Math.max(1, shown - 3)) return scroll;
      const start = Math.max(0, Math.min(hidden, index - first - mirrored(Math.floor(shown / 4))));
      return start * pitch;
    },
  };
}

/** Draws only the cells in view, so that a table of any size repaints at once. */
function Viewport({ picture }: { picture: TablePicture }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0, scale: 1 });
  const [scroll, setScroll] = useState({ left: 0, top: 0 });
  const { shape, focus, firstColumn, widestText } = picture;
  const isGrid = shape.length > 1;
  const cellWidth = room.scale * Math.max(44, Math.ceil(widestText * CHARACTER_WIDTH) + 18);
  const cellHeight = room.scale * CELL_HEIGHT;
  const across = axis(firstColumn, shape[shape.length - 1], room.width, cellWidth);
  const down = axis(0, isGrid ? shape[0] : 1, room.height, cellHeight);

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
    if (!focus) return;
    const left = across.reveal(focus[focus.length - 1], scroll.left, picture.looksBack);
    const top = isGrid ? down.reveal(focus[0], scroll.top) : 0;
    if (left === scroll.left && top === scroll.top) return;
    box.current?.scrollTo(left, top);
    setScroll({ left, top });
  }, [focus?.join(), room.width, room.height]);

  const [[above, below], [before, after]] = [down.beyond(scroll.top), across.beyond(scroll.left)];
  const outOfView = [
    above > 0 && `↑ ${countOf(above, 'row')}`,
    below > 0 && `↓ ${countOf(below, 'row')}`,
    before > 0 && `← ${countOf(before, 'column')}`,
    after > 0 && `→ ${countOf(after, 'column')}`,
  ].filter(Boolean);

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
        onScroll={({ currentTarget }) =>
          setScroll({ left: currentTarget.scrollLeft, top: currentTarget.scrollTop })
        }
      >
        <div
          style={{
            width: `calc(100% + ${across.overflow}px)`,
            height: `calc(100% + ${down.overflow}px)`,
          }}
        >
          <div class="pinned" style={{ width: room.width }}>
            <Grid
              picture={picture}
              rows={isGrid ? down.indices(scroll.top) : undefined}
              columns={across.indices(scroll.left)}
            />
          </div>
        </div>
      </div>
      {outOfView.length > 0 && <p class="beyond">More: {outOfView.join(' ')}</p>}
    </>
  );
}

/** A table whose cells can be chosen by pointer or by arrow keys. */
export function ExplorableTable({ picture, onSelect }: Props): JSX.Element {
  const { shape, firstColumn, focus, name } = picture;
  const isCircle = picture.drawnAs === 'circle';

  function selectPointed({ target }: MouseEvent): void {
    const cell = (target as Element).closest('[data-cell]')?.getAttribute('data-cell');
    if (cell) onSelect(cell.split(',').map(Number));
  }

  function selectNeighbour(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const first = shape.length > 1 ? [0, firstColumn] : [firstColumn];
    const step = shape.length > 1 ? arrow : [arrow[0] + arrow[1]];
    const next = focus?.map((index, at) => index + step[at]) ?? first;
    if (isCircle) onSelect([(next[0] + shape[0]) % shape[0]]);
    else if (next.every((index, at) => index >= first[at] && index < shape[at])) onSelect(next);
  }

  return (
    <Table picture={picture}>
      <div class="sg-explorable" onClick={selectPointed} onKeyDown={selectNeighbour}>
        {isCircle ? (
          <div role="group" aria-label={`${name}. Arrow keys select a slot.`} tabIndex={0}>
            <Circle picture={picture} />
          </div>
        ) : (
          <Viewport key={name} picture={picture} />
        )}
      </div>
    </Table>
  );
}
