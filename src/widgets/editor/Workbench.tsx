import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { parseList } from '../../../solvers/input/parse.ts';
import { CopyLink } from '../shared/CopyLink.tsx';
import { InputBox, type InputControl } from '../shared/InputBox.tsx';
import { linkTo } from '../shared/link.ts';
import { useKeptFocus } from '../shared/useKeptFocus.ts';
import { useSharedLink } from '../shared/useSharedLink.ts';
import { deleteCopy } from './draft-store.ts';
import type { Draft } from './draft.ts';
import { Editor } from './Editor.tsx';
import type { Exercise } from './exercise.ts';
import { JobStatus } from './JobStatus.tsx';
import { OtherVersions } from './OtherVersions.tsx';
import { useDraft } from './useDraft.ts';
import { useResults } from './useResults.ts';
import { FollowUp, Verdict } from './Verdict.tsx';

/** A longer row is left out of a link. */
const LONGEST_LINKED_ROW = 100;

interface Props {
  exercise: Exercise;
  draft: Draft;
}

/** An editor with its input box, its buttons and what came of the last run. */
export function Workbench({ exercise, draft }: Props): JSX.Element {
  const { id, problem, language, original } = exercise;
  const game = problem.slug;
  const root = useRef<HTMLDivElement>(null);
  const controls = useKeptFocus(root);
  const input = useRef<InputControl>(null);
  const update = useDraft(draft);
  const [row, setRow] = useState(problem.examples[0]);
  const [beforeReset, setBeforeReset] = useState<string>();
  const [linkHasRun, setLinkHasRun] = useState(false);
  const results = useResults(exercise, () => {
    update(() => draft.save());
    setLinkHasRun(true);
    return draft.text;
  });
  const { report, job } = results;
  const isWaitingForRun = draft.fromLink && !linkHasRun;

  useSharedLink(id, (fields) => {
    if (fields.code === undefined) throw new Error('The link has no code.');
    if (fields.row !== undefined) setRow(parseList(fields.row));
    results.clear();
    setLinkHasRun(false);
    setBeforeReset(undefined);
    update(() => draft.openFromLink(fields.code));
  });

  function change(action: () => void): void {
    // Left in the address, the link would put its code back at a reload.
    if (draft.fromLink) history.replaceState(null, '', location.pathname);
    setBeforeReset(undefined);
    update(action);
  }

  function resetOrUndo(): void {
    const { text } = draft;
    if (beforeReset === undefined && text === original) return;
    change(() => draft.replaceWith(beforeReset ?? original));
    if (beforeReset === undefined) setBeforeReset(text);
  }

  function link(): string {
    const fields = { code: draft.text };
    return linkTo(id, row.length > LONGEST_LINKED_ROW ? fields : { row: row.join(), ...fields });
  }

  return (
    <div ref={root} class={isWaitingForRun ? 'sg-workbench waiting' : 'sg-workbench'}>
      {draft.fromLink && (
        <div class="from-link sg-message sg-row" role="status">
          <p>
            This code came in a link{isWaitingForRun && ', and runs only when you say so'}. Your own
            draft is untouched.
          </p>
          <button class="sg-button small" onClick={() => change(() => draft.openOwn())}>
            Back to my code
          </button>
          <button
            class="sg-button small"
            onClick={() => change(() => draft.replaceWith(draft.text))}
          >
            Keep as my draft
          </button>
        </div>
      )}
      <Editor
        // Undo must not carry text between a link and the reader's own draft.
        key={draft.fromLink}
        id={id}
        language={language}
        text={draft.text}
        fault={results.source === draft.text ? results.fault : undefined}
        onEdit={(text) => change(() => draft.edit(text))}
        onRun={() => input.current?.submit()}
      />
      <div ref={controls} class="controls" tabIndex={-1}>
        {draft.cannotSave && (
          <p class="sg-message bad" role="alert">
            This browser cannot save your draft: its storage is full or blocked. Copy your code
            before you leave the page.
          </p>
        )}
        <InputBox
          game={game}
          label={problem.signature.parameter}
          action="Run"
          row={row}
          control={input}
          examples={problem.examples}
          onRow={(next) => {
            setRow(next);
            results.run(next);
          }}
        />
        <div class="sg-row sg-needs-script">
          <button class="sg-button primary" onClick={results.submit}>
            Submit
          </button>
          <button class="sg-button" aria-disabled={job.is !== 'busy'} onClick={results.stop}>
            Stop
          </button>
          <span class="spacer" />
          {!draft.fromLink && (
            <button
              class="sg-button small"
              aria-disabled={beforeReset === undefined && draft.text === original}
              onClick={resetOrUndo}
            >
              {beforeReset === undefined ? 'Reset' : 'Undo reset'}
            </button>
          )}
          <CopyLink link={link} />
        </div>
        <div role="status">
          {results.tabDied && (
            <p class="sg-message bad">
              This tab closed during the last run, most likely because the code used up its memory.
            </p>
          )}
          {report && <Verdict report={report} source={results.source} />}
          <JobStatus state={job} />
        </div>
        {report && results.source !== draft.text && (
          <p class="sg-muted">The code has changed since that result.</p>
        )}
        {report && (
          <FollowUp
            game={game}
            report={report}
            row={row}
            isStepping={results.stepper !== undefined}
            onStep={results.stepper ? results.closeStepper : results.step}
            onUse={setRow}
          />
        )}
        {results.stepper}
        <OtherVersions
          copies={draft.fromLink ? [] : draft.others}
          onRestore={({ text }) => change(() => draft.replaceWith(text))}
          onDelete={({ key }) => update(() => deleteCopy(key))}
        />
      </div>
    </div>
  );
}
