import type { Args } from '../../solvers/input/input.ts';
import { findProblem } from '../../src/catalog/problems.ts';
import { solverSource } from '../../src/catalog/sources.ts';
import { record } from '../../src/trace/record.ts';
import { isReference, type Value } from '../../src/trace/recording.ts';
import { replay } from '../../src/trace/replay.ts';
import type { Replay } from '../../src/trace/types.ts';

export function runListing(slug: string, approach: string, ...args: Args) {
  const { name } = findProblem(slug).signature;
  return replay(record(solverSource(`${slug}/${approach}.ts`), name, args));
}

/** Rebuilds a value from the recording alone, as it stood at the end. */
export function finalContents(run: Replay, value: Value): unknown {
  if (!isReference(value)) return value;
  const { kind, type, entries } = run.inspect(value, Infinity);
  const pairs = entries.map(([key, inner]) => [key, finalContents(run, inner)] as const);
  if (kind === 'array')
    return Reflect.get(globalThis, type === 'list' ? 'Array' : type).from(
      pairs.map(([, inner]) => inner),
    );
  if (kind === 'set') return new Set(pairs.map(([key]) => key));
  return kind === 'map' ? new Map(pairs) : Object.fromEntries(pairs);
}
