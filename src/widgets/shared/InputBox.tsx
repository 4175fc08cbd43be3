import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { formatRow } from '../../../solvers/format.ts';
import type { Problem } from '../../../solvers/problem.ts';
import { loadProblem } from '../../catalog/load.ts';

interface Props {
  /** The problem's slug. */
  game: string;
  label: string;
  /** The word on the button: "Solve". */
  action: string;
  /** The row in use. When it changes from outside, the box shows the new one. */
  row: readonly number[];
  examples: readonly (readonly number[])[];
  /** Gets each row that is within the problem's limits. What it throws is shown as a refusal. */
  onRow(row: number[], problem: Problem): void | Promise<void>;
}

/** Type or paste a list, pick an example or roll one. A refusal leaves the text as it is. */
export function InputBox({ game, label, action, row, examples, onRow }: Props): JSX.Element {
  // Uncontrolled, so that what was typed before the script arrived is kept.
  const box = useRef<HTMLTextAreaElement>(null);
  const firstText = useRef(formatRow(row));
  const shownRow = useRef(row);
  const [refusal, setRefusal] = useState('');
  const refusalId = useId();

  function show(next: readonly number[]): void {
    if (box.current) box.current.value = formatRow(next);
    setRefusal('');
  }

  useEffect(() => {
    if (row !== shownRow.current && row.join() !== shownRow.current.join()) show(row);
    shownRow.current = row;
  }, [row]);

  async function submit(
    choose?: (problem: Problem) => Promise<readonly number[]> | readonly number[],
  ): Promise<void> {
    try {
      const [problem, { readRow }] = await Promise.all([
        loadProblem(game),
        import('../../../solvers/input.ts'),
      ]);
      if (choose) show(await choose(problem));
      const next = readRow(problem, box.current?.value ?? '');
      shownRow.current = next;
      setRefusal('');
      await onRow(next, problem);
    } catch (error) {
      setRefusal(error instanceof Error ? error.message : String(error));
    }
  }

  async function roll({ limits }: Problem): Promise<number[]> {
    const { friendlyRow } = await import('../../../solvers/random.ts');
    return friendlyRow(Math.random, limits);
  }

  return (
    <div class="sg-input-box sg-needs-script">
      <div class="sg-row">
        <label>
          {label}
          {/* A textarea, since a one-line field would drop the line breaks of a pasted column. */}
          <textarea
            ref={box}
            class="sg-field"
            rows={1}
            spellcheck={false}
            autocapitalize="off"
            enterkeyhint="go"
            aria-invalid={refusal !== ''}
            aria-describedby={refusal ? refusalId : undefined}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
              event.preventDefault();
              void submit();
            }}
          >
            {firstText.current}
          </textarea>
        </label>
        <button type="button" class="sg-button primary" onClick={() => submit()}>
          {action}
        </button>
      </div>
      <div class="sg-row">
        {examples.map((example, index) => (
          <button
            type="button"
            class="sg-button small"
            title={formatRow(example)}
            onClick={() => submit(() => example)}
          >
            Example {index + 1}
          </button>
        ))}
        <button type="button" class="sg-button small" onClick={() => submit(roll)}>
          Random
        </button>
      </div>
      {refusal && (
        <p id={refusalId} class="sg-message bad" role="alert">
          {refusal}
        </p>
      )}
    </div>
  );
}
