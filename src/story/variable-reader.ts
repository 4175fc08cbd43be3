// Gives a listing's view the variables of a run, in either language, as plain data.
import type { VariableReader } from '../../solvers/core/views.ts';
import { isReference, type Value } from '../trace/recording.ts';
import type { Replay, Variable } from '../trace/types.ts';

/** A TypeScript listing's variable, as the run's language spells it. */
function spelling({ recording }: Replay, name: string): string {
  if (recording.language !== 'python') return name;
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

/** Only for a tested listing, whose objects never hold themselves. */
export function plainData(replay: Replay, value: Value, step: number): unknown {
  if (!isReference(value)) return value;
  const { kind, entries } = replay.inspect(value, step);
  const opened = entries.map(([key, inner]) => [key, plainData(replay, inner, step)]);
  return kind === 'array' ? opened.map(([, inner]) => inner) : Object.fromEntries(opened);
}

export function readerOf(replay: Replay, variables: Variable[], step: number): VariableReader {
  return (wanted) => {
    const found = variables.find(({ name }) => name === spelling(replay, wanted));
    return plainData(replay, found?.value, step);
  };
}
