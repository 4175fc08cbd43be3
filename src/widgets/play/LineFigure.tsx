import type { JSX } from 'preact';
import { turnsOf } from '../../../solvers/core/line.ts';
import { holds } from '../../../solvers/core/picture.ts';
import type { ExplainedLine } from '../../play/review.ts';
import { PictureView } from '../shared/PictureView.tsx';

interface Props {
  told: ExplainedLine;
  /** How many of its turns to draw. */
  shown?: number;
}

export function LineFigure({ told, shown = Infinity }: Props): JSX.Element {
  const { headline, outcome, line, imaginedFrom } = told;
  const turns = turnsOf(line.played).slice(0, shown);
  const classOf = (index: number): string | undefined => {
    const turn = turns.findIndex(({ touches }) => holds(touches, index));
    return turn >= (imaginedFrom ?? Infinity) ? 'imagined' : undefined;
  };

  return (
    <>
      <p>
        <b>{headline}</b> {outcome}
      </p>
      <figure>
        <PictureView picture={line.game.picture(line.game.start)} turns={turns} classOf={classOf} />
        <figcaption class="legend sg-muted">
          {imaginedFrom === undefined
            ? 'The game as it was played.'
            : `The dashed moves, from turn ${imaginedFrom + 1} on, are what could have happened.`}
        </figcaption>
      </figure>
    </>
  );
}
