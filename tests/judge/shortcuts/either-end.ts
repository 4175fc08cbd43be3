// Predict the Winner, and Games I and VII.
import { each, memoLead, NARROW, prefixSums, prunedLead, shortSightedLead, sum } from './tools.ts';

function movesOn(row, { scoresRest = false } = {}) {
  const before = prefixSums(row);
  return ([left, right]) => {
    const points = (end) => (scoresRest ? before[right + 1] - before[left] - row[end] : row[end]);
    return left > right
      ? []
      : [
          [points(left), [left + 1, right]],
          [points(right), [left, right - 1]],
        ];
  };
}

const whole = (row) => [0, row.length - 1];
const keyed = (row, key, options) => memoLead(whole(row), movesOn(row, options), { key });

/** `isSkipped(end, other)` prunes a move by the two ends alone. */
function lead(row, { scoresRest = false, isSkipped = () => false, store = (v) => v } = {}) {
  const before = prefixSums(row);
  const leads = new Float64Array(row.length + 1);
  for (let length = 1; length <= row.length; length++) {
    for (let left = 0, right = length - 1; right < row.length; left++, right++) {
      const [first, last] = [row[left], row[right]];
      const rest = before[right + 1] - before[left];
      const atLeft = (scoresRest ? rest - first : first) - leads[left + 1];
      const atRight = (scoresRest ? rest - last : last) - leads[left];
      leads[left] = store(
        isSkipped(first, last)
          ? atRight
          : isSkipped(last, first)
            ? atLeft
            : Math.max(atLeft, atRight),
      );
    }
  }
  return leads[0];
}

const alternate = (row) => sum(row.map((value, i) => (i % 2 ? -value : value)));

const predictTheWinner = {
  ...each(
    'looks ahead',
    [1, 2, 4, 12, 16],
    (depth) => (row) => shortSightedLead(whole(row), movesOn(row), depth) >= 0,
  ),
  ...each(
    'never takes an end that is smaller by a factor of',
    [2, 10, 1_000],
    (factor) => (row) => lead(row, { isSkipped: (end, other) => factor * (end + 1) < other }) >= 0,
  ),
  ...each(
    'keeps leads in',
    ['int16', 'float'],
    (type) => (row) => lead(row, { store: NARROW[type] }) >= 0,
  ),
  ...each(
    'keys on j plus i times',
    [8, 10, 16],
    (width) => (row) => keyed(row, ([i, j]) => width * i + j) >= 0,
  ),
  'stores values that alpha-beta cut off': (row) => prunedLead(whole(row), movesOn(row)) >= 0,
  'rounds half the sum down': (row) => (sum(row) + lead(row)) / 2 >= Math.floor(sum(row) / 2),
  'has Bob take the evens or the odds': (row) =>
    row.length % 2 === 0 ||
    row[0] >= Math.abs(alternate(row.slice(1))) ||
    row.at(-1) >= Math.abs(alternate(row.slice(0, -1))),
  'drops zeros': (row) => lead(row.filter(Boolean)) >= 0,
};

const i = {
  ...each(
    'looks ahead',
    [1, 2, 3, 4, 6],
    (depth) => (row) => shortSightedLead(whole(row), movesOn(row), depth) > 0,
  ),
  ...each(
    'keeps leads in',
    ['int8', 'int16'],
    (type) => (row) => lead(row, { store: NARROW[type] }) > 0,
  ),
  ...each(
    'keys on j plus i times',
    [10, 100],
    (width) => (row) => keyed(row, ([i, j]) => width * i + j) > 0,
  ),
  'joins i and j with no comma': (row) => keyed(row, ([i, j]) => `${i}${j}`) > 0,
  'takes the evens': (row) => alternate(row) > 0,
};

const rest = (row, options) => lead(row, { scoresRest: true, ...options });

const vii = {
  ...each(
    'looks ahead',
    [1, 2, 4, 8, 16],
    (depth) => (row) => shortSightedLead(whole(row), movesOn(row, { scoresRest: true }), depth),
  ),
  ...each(
    'never removes an end that is larger by a factor of',
    [2, 10, 400],
    (factor) => (row) => rest(row, { isSkipped: (end, other) => end > factor * other }),
  ),
  ...each(
    'keeps leads in',
    ['int16', 'uint16'],
    (type) => (row) => rest(row, { store: NARROW[type] }),
  ),
  ...each(
    'keys on j plus i times',
    [100, 512],
    (width) => (row) => keyed(row, ([i, j]) => width * i + j, { scoresRest: true }),
  ),
  'joins i and j with no comma': (row) => keyed(row, ([i, j]) => `${i}${j}`, { scoresRest: true }),
  'stores values that alpha-beta cut off': (row) =>
    prunedLead(whole(row), movesOn(row, { scoresRest: true })),
  'gives the lighter of evens and odds on an even row': (row) =>
    row.length % 2 ? rest(row) : (sum(row) - Math.abs(alternate(row))) / 2,
};

export default { 'predict-the-winner': predictTheWinner, i, vii };
