// Pieces of the wrong solutions in this folder.
export const sum = (row) => row.reduce((total, value) => total + value, 0);

export function prefixSums(row) {
  const before = [0];
  for (const value of row) before.push(before.at(-1) + value);
  return before;
}

/** One shortcut for each setting. */
export const each = (name, settings, make) =>
  Object.fromEntries(settings.map((setting) => [`${name} ${setting}`, make(setting)]));

/** What is left of a number in a cell of each narrow type. */
export const NARROW = {
  int8: (value) => (value << 24) >> 24,
  uint8: (value) => value & 0xff,
  int16: (value) => (value << 16) >> 16,
  uint16: (value) => value & 0xffff,
  float: Math.fround,
};

/**
 * The best lead from `start`, where `moves(state)` lists [points, next state].
 * `key` may confuse states, `store` may narrow a value, and `floor` is where the best so far starts.
 */
export function memoLead(start, moves, { key = String, store = (v) => v, floor = -Infinity } = {}) {
  const memo = new Map();
  function lead(state) {
    const name = key(state);
    if (!memo.has(name)) {
      const worths = moves(state).map(([points, next]) => points - lead(next));
      memo.set(name, worths.length > 0 ? store(Math.max(floor, ...worths)) : 0);
    }
    return memo.get(name);
  }
  return lead(start);
}

/** Alpha-beta with a memo that takes a cut-off value for an exact one. */
export function prunedLead(start, moves) {
  const memo = new Map();
  function lead(state, alpha, beta) {
    if (memo.has(`${state}`)) return memo.get(`${state}`);
    let best;
    for (const [points, next] of moves(state)) {
      best = Math.max(best ?? -Infinity, points - lead(next, points - beta, points - alpha));
      alpha = Math.max(alpha, best);
      if (alpha >= beta) break;
    }
    memo.set(`${state}`, best ?? 0);
    return best ?? 0;
  }
  return lead(start, -Infinity, Infinity);
}

/** The lead when each player looks only so many moves ahead. */
export function shortSightedLead(start, moves, depth) {
  const ahead = ([state, left]) =>
    left === 0 ? [] : moves(state).map(([points, next]) => [points, [next, left - 1]]);
  let lead = 0;
  for (let state = start, sign = 1; moves(state).length > 0; sign = -sign) {
    const worths = moves(state).map(
      ([points, next]) => points - memoLead([next, depth - 1], ahead),
    );
    const [points, next] = moves(state)[worths.indexOf(Math.max(...worths))];
    [lead, state] = [lead + sign * points, next];
  }
  return lead;
}
