import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatNumber, formatRow } from '../../../solvers/core/format.ts';
import type { Report, Row } from '../../judge/types.ts';
import { MOST_PRINTED } from '../../sandbox/protocol.ts';
import { LONGEST_ROW } from '../../play/limits.ts';
import { linkFragment, reopenLink } from '../shared/link.ts';
import { Repair } from './Repair.tsx';

const MOST_SHOWN = 30;
const TONES = { accepted: 'good', wrong: 'bad', error: 'bad', 'too-slow': '', 'too-deep': '' };

function RowText({ label, row }: { label: string; row: Row }): JSX.Element {
  const rest = row.length - MOST_SHOWN;
  return (
    <p>
      {label}: <code>{formatRow(row.slice(0, MOST_SHOWN))}</code>
      {rest > 0 && ` and ${formatNumber(rest)} more`}
    </p>
  );
}

function PlayLink({ game, row }: { game: string; row: Row }): JSX.Element | null {
  if (!document.getElementById(`play-${game}`)) return null;
  const href = linkFragment(`play-${game}`, { row: row.join() });
  // The browser does nothing for a link to the address that it is at.
  const repeat = (): unknown => location.hash === href && reopenLink();
  return (
    <a class="sg-button" href={href} onClick={repeat}>
      Play this input
    </a>
  );
}

/** `source` is the code that the report is about. */
export function Verdict({ report, source = '' }: { report: Report; source?: string }): JSX.Element {
  const { verdict, headline, message, input, earlierInput, diagnosis, repair } = report;
  const box = useRef<HTMLDivElement>(null);

  // A verdict just below the fold is brought up, but a reader who has scrolled away is left there.
  useLayoutEffect(() => {
    const top = box.current?.getBoundingClientRect().top ?? 0;
    if (top > 0 && top < innerHeight * 1.25) box.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  return (
    <div ref={box} class={`sg-verdict sg-message ${TONES[verdict]}`}>
      <p class="sg-frame-title">{headline}</p>
      {earlierInput && <RowText label="Earlier call" row={earlierInput} />}
      {input && <RowText label="Input" row={input} />}
      <p class="detail">{message}</p>
      {diagnosis && (
        <p>
          <b>{diagnosis.title}.</b> {diagnosis.explanation}
        </p>
      )}
      {repair && <Repair repair={repair} source={source} />}
    </div>
  );
}

interface Props {
  game: string;
  report: Report;
  /** The row in the input box. */
  row: Row;
  isStepping: boolean;
  /** Opens the stepper, or closes it. Without it there is no such button. */
  onStep?(row: Row): void;
  onUse(row: Row): void;
}

/** What the code printed, and where to go from the verdict. */
export function FollowUp({ game, report, row, isStepping, onStep, onUse }: Props): JSX.Element {
  const { verdict, input, earlierInput, printed } = report;
  const isShort = input !== null && input.length <= LONGEST_ROW;
  return (
    <>
      {input && !earlierInput && (
        <div class="sg-row sg-needs-script">
          {isShort && onStep && (
            <button type="button" class="sg-button" onClick={() => onStep(input)}>
              {isStepping ? 'Close the stepper' : 'Step through your code'}
            </button>
          )}
          {isShort && verdict === 'wrong' && <PlayLink game={game} row={input} />}
          {input !== row && (
            <button type="button" class="sg-button" onClick={() => onUse(input)}>
              Use as input
            </button>
          )}
        </div>
      )}
      {printed && (
        <div>
          <p class="sg-muted">
            Printed
            {printed.length > MOST_PRINTED &&
              `: too much to show, so this is the first ${formatNumber(MOST_PRINTED)} characters`}
          </p>
          <pre class="printed" role="group" aria-label="Printed output" tabindex={0}>
            {printed.slice(0, MOST_PRINTED)}
          </pre>
        </div>
      )}
    </>
  );
}
