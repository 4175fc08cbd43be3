import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatNumber } from '../../../solvers/core/format.ts';
import { InputBox, type InputControl } from '../shared/InputBox.tsx';
import { useKeptFocus } from '../shared/useKeptFocus.ts';
import { useSharedLink } from '../shared/useSharedLink.ts';
import { Results } from './Results.tsx';
import type { Listing, Solved } from './session.ts';
import './solver.css';
import { useSolver } from './useSolver.ts';

interface Props {
  id: string;
  title: string;
  listing: Listing;
  /** The input box's label, and the plural that work is counted in. */
  label: string;
  unit: string;
  examples: readonly (readonly number[])[];
  example: Solved;
  /** Prerendered: the example's figure, and what to try. */
  figure?: ComponentChildren;
  children?: ComponentChildren;
}

function workText({ work, fastest }: Solved, unit: string, busy?: boolean): string {
  if (work !== undefined)
    return `${formatNumber(work)} ${work === 1 ? unit.replace(/s$/, '') : unit}`;
  return busy && !fastest ? 'counting…' : 'not counted';
}

export function SolverWidget(props: Props): JSX.Element {
  const { id, title, listing, label, unit, examples, example, figure, children } = props;
  const { solved, run, opening, busy, trouble, solve, open, restore } = useSolver(listing, example);
  useSharedLink(id, restore);

  const root = useRef<HTMLElement>(null);
  const input = useRef<InputControl>(null);
  const stale = (run?.solved ?? example) !== solved;
  const stepping = opening !== undefined && run !== undefined;
  const stepButton = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(false);
  useLayoutEffect(() => {
    if (wasOpen.current && !stepping) stepButton.current?.focus();
    wasOpen.current = stepping;
  }, [stepping]);
  const results = useKeptFocus(root);

  function stepThrough(): void {
    if (!input.current?.isEdited()) return open({});
    // A refusal appears under the box, which a tall figure may have pushed out of view.
    root.current?.scrollIntoView({ block: 'start' });
    input.current.submit((row) => solve(row, {}));
  }

  return (
    <section
      ref={root}
      id={id}
      class="sg-frame not-content sg-solver"
      aria-label={title}
      data-pagefind-ignore
    >
      <div>
        <p class="sg-frame-title">{title}</p>
        <div class="sg-muted sg-needs-script">{children}</div>
      </div>
      <InputBox
        game={listing.game}
        label={label}
        action="Solve"
        row={solved.row}
        examples={examples}
        onRow={(row) => solve(row)}
        control={input}
      />
      {trouble && (
        <div class="sg-message bad sg-row">
          <span role="alert">{trouble.message}</span>
          <button type="button" class="sg-button small" onClick={trouble.act}>
            {trouble.remedy}
          </button>
        </div>
      )}
      <div ref={results} tabIndex={-1}>
        <Results row={solved.row} report={solved.report} work={workText(solved, unit, busy)} />
      </div>
      {solved.fastest && (
        <p class="sg-muted">
          The fastest solver gave this answer. It is not recorded, so there are no steps to show.
        </p>
      )}
      <div class="run" hidden={solved.fastest || (stale && !busy)} inert={stale}>
        {run ? (
          <run.Live id={id} story={run.story} html={listing.html} opening={opening} onOpen={open} />
        ) : (
          figure
        )}
      </div>
      <div class="sg-row sg-needs-script" hidden={stepping && !stale && !busy}>
        {(!stepping || stale) && !solved.fastest && (
          <button ref={stepButton} type="button" class="sg-button primary" onClick={stepThrough}>
            Step through
          </button>
        )}
        <span class="sg-muted" role="status">
          {busy && 'Working…'}
        </span>
      </div>
    </section>
  );
}
