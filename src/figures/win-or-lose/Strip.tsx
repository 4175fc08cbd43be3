import type { JSX } from 'preact';
import type { Value } from '../../../solvers/core/recurrence.ts';
import './strip.css';

export interface Cell {
  /** Whether the player to move wins, or a Grundy value. Without one, it is not known yet. */
  value?: Value;
  /** The chosen cell has to do with this one. */
  isLinked?: boolean;
  /** A few characters for its corner. */
  note?: string;
  /** A ✗ in the other corner, where no note can hide it. */
  isCrossed?: boolean;
}

interface Props {
  /** Names the group of cells, and is unique on its page. */
  label: string;
  cells: readonly Cell[];
  columns: number;
  chosen: number;
  /** Without it, the cells are only to look at. */
  onChoose?(index: number): void;
}

function faceOf(value: Value | undefined): { face: string; spoken: string } {
  if (value === undefined) return { face: '?', spoken: 'not known' };
  if (typeof value === 'number') return { face: `${value}`, spoken: `value ${value}` };
  return value ? { face: 'W', spoken: 'win' } : { face: 'L', spoken: 'loss' };
}

/** A table's cells, numbered from 0 and cut into rows. */
export function Strip({ label, cells, columns, chosen, onChoose }: Props): JSX.Element {
  const Box = onChoose ? 'label' : 'span';
  return (
    <div class="sg-strip" role="group" aria-label={label} style={{ '--columns': columns }}>
      {cells.map(({ value, isLinked, note, isCrossed }, index) => {
        const { face, spoken } = faceOf(value);
        const classes = [
          value === undefined ? 'unknown' : !value && 'loss',
          index === chosen && 'chosen',
          isLinked && 'linked',
        ];
        return (
          <Box class={classes.filter(Boolean).join(' ')}>
            {onChoose && (
              <input
                class="sg-fills-label"
                type="radio"
                name={label}
                autocomplete="off"
                checked={index === chosen}
                onChange={() => onChoose(index)}
              />
            )}
            <small>{index}</small>
            <b aria-hidden="true">{face}</b>
            <span class="sr-only">, {spoken}</span>
            {note && <i>{note}</i>}
            {isCrossed && <i class="cross">✗</i>}
          </Box>
        );
      })}
    </div>
  );
}
