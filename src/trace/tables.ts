// Groups objects into tables: a row belongs to the array that holds it, whatever else names it.
// What a table holds when first seen, or is given by `fill`, is its initial fill and not a write.
import { decode, isObjectCode, keyAt, Op, opAt, subjectAt, Tag, valueAt } from './events.ts';
import type { Objects } from './objects.ts';
import type { Recording } from './recording.ts';
import type { Change, Timeline } from './timeline.ts';
import type { Access, Cell, Path, Table, Write } from './types.ts';

export interface Tables {
  tables: Table[];
  /** By the step of each. */
  writes: Map<number, Write>;
  /** What a read or write event touched, if that lies in a table. */
  access(event: number, step: number): Access | undefined;
}

/** The named objects that no collection holds, and the fields of a class's only instance. */
function tableRoots(recording: Recording, store: Objects, timeline: Timeline): Timeline['names'] {
  const { objects } = recording;
  const roots = new Map(timeline.names);
  const instances = new Map<string, number>();
  for (const { type } of objects) instances.set(type, (instances.get(type) ?? 0) + 1);
  const children = objects.map((_, id) => [...store.children(id)]);
  const held = new Set(children.flatMap((pairs) => pairs.map(([, child]) => child)));
  objects.forEach(({ kind, type }, id) => {
    const holder = timeline.names.get(id);
    // A passing list, as in `return [dp, suffix]`, owns nothing.
    if (!holder && !held.has(id)) return;
    for (const [key, child] of children[id]) {
      const named = timeline.names.get(child);
      if (kind !== 'instance') {
        // `const pair = [dp, suffix]` does not swallow tables that were there before it.
        if (child !== id && !(named && holder && named.step < holder.step)) roots.delete(child);
      } else if (instances.get(type) !== 1) roots.delete(child);
      else if (holder && !named)
        roots.set(child, { ...holder, name: String(decode(recording, key)) });
    }
  });
  return new Map(
    [...roots].filter(([id, { step }]) => objects[id].kind !== 'instance' && step < Infinity),
  );
}

export function findTables(recording: Recording, store: Objects, timeline: Timeline): Tables {
  const { events, objects } = recording;
  const writes = new Map<number, Write>();
  const roots = tableRoots(recording, store, timeline);
  const homes = new Map<number, { table: Table; path: Path }>();

  function writeOf(change: Change | undefined): Write | undefined {
    return change && opAt(events, change.event) === Op.write ? writes.get(change.step) : undefined;
  }

  function cell(root: number, path: Path, step: number): Cell {
    let found: ReturnType<Objects['lookUp']> = { code: (root << 2) | Tag.object };
    for (const key of path) {
      if (!isObjectCode(found.code)) return { value: undefined };
      found = store.lookUp(found.code >> 2, store.keyCode(key), step);
    }
    return { value: decode(recording, found.code), write: writeOf(found.change) };
  }

  /** Claims the objects nested in a table, a level at a time, and measures them. */
  function claim(table: Table, root: number): void {
    let shape: number[] | undefined = [];
    let level = [{ id: root, path: [] as Path }];
    homes.set(root, { table, path: [] });
    // The depth is bounded for the sake of linked lists.
    for (let depth = 0; level.length > 0 && depth < 6; depth++) {
      if (level.some(({ id }) => objects[id].kind !== 'array')) shape = undefined;
      shape?.push(level.reduce((most, { id }) => Math.max(most, store.extent(id)), 0));
      level = level.flatMap(({ id, path }) =>
        [...store.children(id)].flatMap(([key, child]) => {
          if (homes.has(child) || roots.has(child) || objects[child].kind === 'instance') return [];
          const home = { table, path: [...path, decode(recording, key)] };
          homes.set(child, home);
          return [{ id: child, path: home.path }];
        }),
      );
    }
    table.shape = shape;
  }

  function access(event: number, step: number): Access | undefined {
    const home = homes.get(subjectAt(events, event));
    if (!home) return undefined;
    const path = [...home.path, decode(recording, keyAt(events, event))];
    return { table: home.table, path, value: decode(recording, valueAt(events, event)), step };
  }

  const tables = [...roots].map(([id, { name, step }]) => {
    const table: Table = {
      name,
      reference: { object: id },
      firstStep: step,
      writes: [],
      cell: (path, at) => cell(id, path, at),
    };
    claim(table, id);
    return table;
  });

  for (const { event, step, call } of timeline.changes) {
    const touched = opAt(events, event) === Op.write && access(event, step);
    if (!touched) continue;
    const write = Object.assign(touched, { call });
    writes.set(step, write);
    write.table.writes.push(write);
  }
  return { tables, writes, access };
}
