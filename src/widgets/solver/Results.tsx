import type { JSX } from 'preact';
import { countOf, formatNumber } from '../../../solvers/core/format.ts';
import { Piles } from '../shared/Piles.tsx';
import type { Report } from './report.ts';

const MOST_UNSCROLLED = 20;

interface Props {
  row: readonly number[];
  report: Report;
  /** "21 calls", or what to say in its place. */
  work: string;
}

export function Results({ row, report, work }: Props): JSX.Element {
  const { answer, scores, line, turns } = report;
  const facts = [
    ['Answer', typeof answer === 'number' ? formatNumber(answer) : String(answer), 'answer'],
    ['Alice', formatNumber(scores.alice), 'sg-alice'],
    ['Bob', formatNumber(scores.bob), 'sg-bob'],
    ['Work', work, 'work'],
  ];
  const piles = <Piles row={row} line={line} />;
  return (
    <div class="results sg-spoiler">
      <div role="status">
        <dl>
          {facts.map(([name, value, style]) => (
            <div class={style}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      <figure>
        {row.length > MOST_UNSCROLLED ? (
          <div class="long" role="group" aria-label="Best play" tabIndex={0}>
            {piles}
          </div>
        ) : (
          piles
        )}
        <figcaption class="sg-muted">Best play, in {countOf(turns, 'turn')}.</figcaption>
      </figure>
    </div>
  );
}
