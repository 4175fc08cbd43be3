import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatWork } from '../../../solvers/core/format.ts';
import type { Args, Parameter } from '../../../solvers/input/input.ts';
import { InputBox, type InputControl } from '../shared/InputBox.tsx';
import { useKeptFocus } from '../shared/useKeptFocus.ts';
import { useSharedLink } from '../shared/useSharedLink.ts';
import { Results } from './Results.tsx';
import './solver.css';
import { displayOf } from './state.ts';
import type { Listing, Solved } from './types.ts';
import { useSolver } from './useSolver.ts';

interface Props {
  id: string;
  title: string;
  listing: Listing;
  /** The input box's label, and the plural that work is counted in. */
  label: string;
  unit: string;
  parameters: readonly Parameter[];
  examples: readonly Args[];
  example: Solved;
  /** Prerendered: the example's figure, and what to try. */
  figure?: ComponentChildren;
  children?: ComponentChildren;
}

function workText({ work }: Solved, unit: string, busy: boolean): string {
  if (work !== undefined) return formatWork(work, unit);
  return busy ? 'counting…' : 'not counted';
}

export function SolverWidget(props: Props): JSX.Element {
  const { id, title, listing, label, unit, parameters, examples, example, figure, children } =
    props;
  const root = useRef<HTMLElement>(null);
  const input = useRef<InputControl>(null);
  const solver = useSolver(listing, example, (args) => input.current?.show(args));
  useSharedLink(id, solver.restore);
  const { run, opening } = solver.state;
  const { solved, trouble, busy, figure: figureIs } = displayOf(solver.state);

  const stepping = opening !== undefined;
  const canStep = !solved?.fastest && !(stepping && figureIs === 'current');
  const stepButton = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(false);
  useLayoutEffect(() => {
    if (wasOpen.current && !stepping) stepButton.current?.focus();
    wasOpen.current = stepping;
  }, [stepping]);
  const results = useKeptFocus(root);

  function stepThrough(): void {
    if (run && figureIs === 'current') return solver.open({});
    // A refusal appears under the box, which a tall figure may have pushed out of view.
    if (!solved) root.current?.scrollIntoView({ block: 'start' });
    input.current?.submit((args) => solver.solve(args, {}));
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
        parameters={parameters}
        args={example.args}
        examples={examples}
        onArgs={(args) => solver.solve(args)}
        onEdit={() => solver.interrupt({ is: 'edited' })}
        trouble={trouble}
        onTrouble={(trouble) => solver.interrupt({ is: 'trouble', trouble })}
        control={input}
      />
      <div ref={results} class="outcome" tabIndex={-1} hidden={!!trouble}>
        {solved ? (
          <Results result={solved.result} work={workText(solved, unit, busy)} />
        ) : (
          <p class="sg-muted">
            {busy ? 'Solving…' : 'The input has changed. Press Solve for its answer.'}
          </p>
        )}
      </div>
      {solved?.fastest && (
        <p class="sg-muted">
          The fastest solver gave this answer. It is not recorded, so there are no steps to show.
        </p>
      )}
      <div
        class={`run ${figureIs}`}
        hidden={figureIs === 'hidden'}
        inert={figureIs === 'faded' && (busy || !stepping)}
      >
        {run ? (
          <run.Live
            id={id}
            story={run.story}
            listing={listing}
            opening={opening}
            onOpen={solver.open}
            typed={() => input.current?.text() ?? ''}
          />
        ) : (
          figure
        )}
      </div>
      <div class="sg-row sg-needs-script" hidden={!canStep}>
        <button ref={stepButton} type="button" class="sg-button primary" onClick={stepThrough}>
          Step through
        </button>
        <span class="sg-muted" role="status">
          {busy && 'Working…'}
        </span>
      </div>
    </section>
  );
}
