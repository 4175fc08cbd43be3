// Generator versions of the built-in and lodash functions that recursion passes through.
// Most make the callback's calls first, and then hand the results to the real function.
import _ from 'lodash';
import type { Callable, Frame, OwnStack, StartFrame } from './stack.ts';

/** For each method that takes a callback, the result at which it stops early, if there is one. */
const ARRAY_METHODS = {
  forEach: undefined,
  map: undefined,
  flatMap: undefined,
  filter: undefined,
  some: true,
  every: false,
  find: true,
  findIndex: true,
};
const LODASH_METHODS = {
  map: undefined,
  maxBy: undefined,
  minBy: undefined,
  sumBy: undefined,
  some: true,
  every: false,
};

/** A call of a method with any other name is left as it is, unless the script defines the name. */
export const LIBRARY_NAMES = [
  ...Object.keys({ ...ARRAY_METHODS, ...LODASH_METHODS }),
  ...['reduce', 'from', 'times', 'call', 'apply', 'bind', 'memoize'],
];

const LISTS = [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)];

/** A callback that gives the results in turn. */
function replaying(results: unknown[]): () => unknown {
  let next = 0;
  return () => results[next++];
}

function addCallbackTakers(stack: OwnStack): void {
  function* resultsOf(
    items: unknown[],
    callback: Callable,
    { self, stopAt, visitsHoles }: { self?: unknown; stopAt?: boolean; visitsHoles: boolean },
  ): Generator<void, unknown[], void> {
    const results: unknown[] = [];
    for (let i = 0, { length } = items; i < length; i++) {
      if (!visitsHoles && !(i in items)) continue;
      if (stack.call('', self, callback, [items[i], i, items])) yield;
      results.push(stack.value);
      if (Boolean(stack.value) === stopAt) break;
    }
    return results;
  }

  /** The version is used only when the callback, at `index` among the arguments, has one too. */
  function add(real: Callable | undefined, index: number, version: StartFrame): void {
    if (!real) return;
    stack.versions.set(real, function* (this: unknown, ...args: Callable[]) {
      if (!stack.versions.has(args[index])) return Reflect.apply(real, this, args);
      return yield* Reflect.apply(version, this, args) as Frame;
    });
  }

  for (const list of LISTS) {
    for (const [name, stopAt] of Object.entries(ARRAY_METHODS)) {
      add(list[name], 0, function* (this: unknown[], callback: Callable, self: unknown) {
        const visitsHoles = name.startsWith('find');
        const results = yield* resultsOf(this, callback, { self, stopAt, visitsHoles });
        return list[name].call(this, replaying(results));
      });
    }
    add(list.reduce, 0, function* (this: unknown[], callback: Callable, ...total: unknown[]) {
      for (let i = 0, { length } = this; i < length; i++) {
        if (!(i in this)) continue;
        if (total.length === 0) total[0] = this[i];
        else total[0] = yield* stack.calling(undefined, callback, [total[0], this[i], i, this]);
      }
      // With no items and no starting value, the real function has the error to throw.
      return total.length > 0 ? total[0] : list.reduce.call(this, callback);
    });
  }
  for (const { prototype } of [Map, Set]) {
    add(prototype.forEach, 0, function* (this: Set<unknown>, callback: Callable, self: unknown) {
      for (const [key, item] of this.entries()) {
        yield* stack.calling(self, callback, [item, key, this]);
      }
    });
  }
  add(Array.from, 1, function* (items: Iterable<unknown>, callback: Callable, self: unknown) {
    return yield* resultsOf(Array.from(items), callback, { self, visitsHoles: true });
  });
  add(_.times, 1, function* (count: number, callback: Callable) {
    return yield* resultsOf(_.times(count), callback, { visitsHoles: true });
  });
  for (const [name, stopAt] of Object.entries(LODASH_METHODS)) {
    const real = Reflect.get(_, name);
    add(real, 1, function* (items: unknown, callback: Callable) {
      if (!Array.isArray(items)) return real(items, callback);
      const results = yield* resultsOf(items, callback, { stopAt, visitsHoles: true });
      return real(items, replaying(results));
    });
  }
}

function addCallers(stack: OwnStack): void {
  const { versions } = stack;
  const { call, apply } = Function.prototype;
  const listOf = (args?: ArrayLike<unknown>): unknown[] => Array.from(args ?? []);
  versions.set(call, function (this: Callable, self: unknown, ...args: unknown[]) {
    return stack.calling(self, this, args);
  });
  versions.set(apply, function (this: Callable, self: unknown, args?: unknown[]) {
    return stack.calling(self, this, listOf(args));
  });
  versions.set(Reflect.apply, (callee: Callable, self: unknown, args: unknown[]) =>
    stack.calling(self, callee, listOf(args)),
  );
}

/** These make a new function, which needs a generator version of its own. */
function addWrappers(stack: OwnStack): void {
  const { versions } = stack;
  const { bind } = Function.prototype;
  function* ready(result: unknown): Frame {
    yield* [];
    return result;
  }
  versions.set(bind, function (this: Callable, ...args: unknown[]) {
    const bound = Reflect.apply(bind, this, args);
    const start = versions.get(this);
    if (start) versions.set(bound, Reflect.apply(bind, start, args));
    return ready(bound);
  });
  versions.set(_.memoize, (solve: () => unknown, keyOf?: (...args: unknown[]) => unknown) => {
    const memoized = _.memoize(solve, keyOf);
    versions.set(memoized, function* (this: unknown, ...args: unknown[]) {
      const key = keyOf ? keyOf.apply(this, args) : args[0];
      const { cache } = memoized;
      if (cache.has(key)) return cache.get(key);
      const result = yield* stack.calling(this, solve, args);
      cache.set(key, result);
      return result;
    });
    return ready(memoized);
  });
}

export function addLibrary(stack: OwnStack): void {
  addCallbackTakers(stack);
  addCallers(stack);
  addWrappers(stack);
}
