import type { JSX } from 'preact';
import type { Cell } from '../../../solvers/core/views.ts';
import { MARKS, sameCell, type TablePicture } from '../../story/cells.ts';

interface Props {
  picture: TablePicture;
  /** The indices to draw. A table of one row has no `rows`. */
  rows?: number[];
  columns: number[];
}

export function Grid({ picture, rows, columns }: Props): JSX.Element {
  const { name, axes, headings } = picture;

  function draw(cell: Cell): JSX.Element {
    const { text, marks } = picture.cell(cell);
    return (
      <td
        class={marks.join(' ') || undefined}
        title={marks.map((mark) => MARKS[mark]).join(', ') || undefined}
        data-cell={cell.join()}
        aria-current={sameCell(picture.cursor, cell) || undefined}
      >
        {text}
      </td>
    );
  }

  return (
    <table class="sg-grid" aria-label={`The table ${name}`}>
      <thead>
        <tr>
          <th scope="col">{axes.join(' \\ ') || (headings ? 'key' : 'index')}</th>
          {columns.map((column) => (
            <th scope="col">{headings?.[column] ?? column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(rows ?? [undefined]).map((row) => (
          <tr>
            <th scope="row">{row ?? name}</th>
            {columns.map((column) => draw(row === undefined ? [column] : [row, column]))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
