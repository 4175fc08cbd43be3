import type { JSX } from 'preact';
import type { Cell } from '../../../solvers/core/views.ts';
import type { TablePicture } from '../../story/cells.ts';
import { Circle } from './Circle.tsx';
import { Table } from './Table.tsx';
import { Viewport } from './Viewport.tsx';

interface Props {
  picture: TablePicture;
  onSelect(cell: Cell): void;
}

const ARROWS: Record<string, Cell | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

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
