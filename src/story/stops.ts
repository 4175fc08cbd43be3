import { countPassing } from '../trace/search.ts';
import type { Story } from './story.ts';

/** By line, every step is a stop. Otherwise only calls are or, without recursion, cells. */
export type Stride = 'line' | 'call' | 'cell';

type Traced = Pick<Story, 'replay' | 'tree' | 'tables'>;

export interface Stops {
  count: number;
  step(index: number): number;
  /** The last stop at or before a step. */
  index(step: number): number;
}

export function longStride({ tree, tables }: Traced): Stride {
  if (tree) return 'call';
  return tables.length > 0 ? 'cell' : 'line';
}

export function stopsOf({ replay, tree, tables }: Traced, stride: Stride): Stops {
  if (stride === 'line') return { count: replay.length, step: (at) => at, index: (at) => at };
  // A call that makes no others is one stop, not two.
  const landmarks =
    tree?.nodes.flatMap(({ call, children }) =>
      children.length > 0 ? [call.start, call.end] : [call.end],
    ) ??
    tables[0]?.writes.map(({ step }) => step) ??
    [];
  const last = replay.length - 1;
  const steps = [...new Set([0, ...landmarks.filter((step) => step < last), last])];
  steps.sort((a, b) => a - b);
  return {
    count: steps.length,
    step: (index) => steps[index],
    index: (step) => countPassing(steps.length, (index) => steps[index] <= step) - 1,
  };
}
