// A cache decorator keeps its memo out of the tracer's sight. The calls show what it holds.
import type { CallTree, Table, Write } from '../trace/types.ts';

/** The cache of a recursive function whose arguments are indices, as a table. */
export function cacheTable({ nodes, replay }: CallTree): Table | undefined {
  const [{ call: first }] = nodes;
  if (!replay.recording.functions[first.function].cached) return undefined;
  const byPath = new Map<string, Write>();
  const table: Table = {
    name: 'cache',
    firstStep: first.start,
    shape: first.arguments.map(
      (_, axis) =>
        1 + nodes.reduce((most, { call }) => Math.max(most, Number(call.arguments[axis].value)), 0),
    ),
    writes: [],
    cell(path, step) {
      const write = byPath.get(path.join());
      return write && write.step <= step ? { value: write.value, write } : { value: undefined };
    },
  };
  for (const { call, hit } of nodes) {
    if (hit || !call.result) continue;
    const path = call.arguments.map(({ value }) => value);
    byPath.set(path.join(), { table, path, value: call.result.value, step: call.end, call });
  }
  table.writes = [...byPath.values()].sort((a, b) => a.step - b.step);
  return table;
}
