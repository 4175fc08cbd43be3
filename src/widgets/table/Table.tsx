import type { ComponentChildren, JSX } from 'preact';
import { Grid } from './Grid.tsx';
import { range, type TablePicture } from '../../story/cells.ts';
import { Circle } from './Circle.tsx';
import './table.css';

interface Props {
  picture: TablePicture;
  /** Takes the place of the whole grid, for a table too large to draw at once. */
  children?: ComponentChildren;
}

function Whole({ picture }: Props): JSX.Element {
  if (picture.drawnAs === 'circle') return <Circle picture={picture} />;
  const { shape, firstColumn, name } = picture;
  return (
    <div
      class={shape.length > 1 ? 'sg-grid-scroll' : 'sg-grid-scroll one-row'}
      role="group"
      aria-label={`The table ${name}`}
      tabIndex={0}
    >
      <Grid
        picture={picture}
        rows={shape.length > 1 ? range(0, shape[0]) : undefined}
        columns={range(firstColumn, shape[shape.length - 1])}
      />
    </div>
  );
}

/** A table with its legend. It needs no script. */
export function Table({ picture, children }: Props): JSX.Element {
  return (
    <div class="sg-table" style={{ '--characters': picture.widestText }}>
      {children ?? <Whole picture={picture} />}
      <ul class="sg-table-legend">
        {picture.legend.map(([highlight, words]) => (
          <li>
            <i class={highlight} /> {words}
          </li>
        ))}
      </ul>
    </div>
  );
}
