import type { JSX } from 'preact';
import { lineOf } from '../../play/match.ts';
import type { ToldLine } from '../../play/review.ts';
import { Piles } from '../shared/Piles.tsx';

interface Props {
  told: ToldLine;
  /** How many of its turns to draw. */
  shown?: number;
}

export function LineFigure({ told, shown = Infinity }: Props): JSX.Element {
  const { headline, outcome, line, imaginedFrom } = told;
  const turns = lineOf(line).slice(0, shown);
  const imagined = turns.slice(imaginedFrom ?? Infinity);
  const classOf = (index: number): string | undefined =>
    imagined.some(({ from, to }) => from <= index && index < to) ? 'imagined' : undefined;

  return (
    <>
      <p>
        <b>{headline}</b> {outcome}
      </p>
      <figure>
        <Piles row={line.row} line={turns} classOf={classOf} />
        <figcaption class="legend sg-muted">
          {imaginedFrom === undefined
            ? 'The game as it was played.'
            : `Imagined from turn ${imaginedFrom + 1} on, where it is dashed.`}
        </figcaption>
      </figure>
    </>
  );
}
