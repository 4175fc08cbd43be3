// Runs a card's formulas, by rewriting their notation as JavaScript.
import type { Card } from '../../solvers/core/card.ts';
import { sumOf } from '../../solvers/core/picture.ts';
import { rangeInclusive } from '../../solvers/core/range.ts';
import type { Args } from '../../solvers/input/input.ts';

const SYMBOLS: [RegExp, string][] = [
  [/−/g, '-'],
  [/×/g, '*'],
  [/≤/g, '<='],
  [/≥/g, '>='],
  [/≠/g, '!=='],
  [/ = /g, ' === '],
  [/ mod /g, ' % '],
  [/ and /g, ' && '],
  [/\bnot /g, '!'],
  [/²/g, ' ** 2'],
  [/(\d)([a-zA-Z])/g, '$1 * $2'],
  [/√(\w)/g, 'Math.sqrt($1)'],
  [/\b(max|min|abs|sign)\(/g, 'Math.$1('],
  [/\bsum\(([^()…]+)…([^()]+)\)/g, 'sum(v.slice($1, $2 + 1))'],
  [/∅/g, '[]'],
  [/(\w) ∪ \{(\w)\}/g, '[...$1, $2]'],
  [/(\w) ∉ (\w)/g, '!$2.includes($1)'],
];

const OVER = {
  max: (values) => Math.max(...values),
  any: (values) => values.includes(true),
  sum: sumOf,
  count: (values) => values.filter(Boolean).length,
  xor: (values) => values.reduce((all, value) => all ^ value, 0),
  mex: (values) => rangeInclusive(0, values.length).find((least) => !values.includes(least)),
  ranking: (values) => values.sort((a, b) => b - a),
};

/** The ranges on each side of every cut. */
const frontsAndBacks = (left, right) =>
  rangeInclusive(left, right - 1).flatMap((cut) => [
    [left, cut],
    [cut + 1, right],
  ]);

function expression(text: string): string {
  const choice = /^(.+?) if (.+?), else (.+)$/.exec(text);
  if (choice) {
    const [value, condition, otherwise] = choice.slice(1).map(expression);
    return `(${condition} ? ${value} : ${otherwise})`;
  }
  const loop =
    /^(\w+) of (.+) for (\w|\w…\w) in (fronts and backs of )?(.+?)…(.+?)(?: where (.+))?$/.exec(
      text,
    );
  if (loop) {
    const [, word, body, name, overParts, from, to, condition = 'true'] = loop;
    const item = overParts ? `([${name.split('…')}])` : name;
    const all = `${overParts ? 'frontsAndBacks' : 'range'}(${expression(from)}, ${expression(to)})`;
    return `OVER.${word}(${all}.filter(${item} => ${expression(condition)}).map(${item} => ${expression(body)}))`;
  }
  return SYMBOLS.reduce((code, [symbol, js]) => code.replace(symbol, js), text);
}

/** "f(n, M) = 0" binds M, and holds only where the first argument is n. */
function branch(parameters: string[], body: string): string {
  const isNew = (name, at) => /^(?!n)[a-z]$/i.test(name) && parameters.indexOf(name) === at;
  const steps = parameters.map((name, at) =>
    isNew(name, at)
      ? `const ${name} = given[${at}];`
      : `if (given[${at}] !== ${expression(name)}) break branch;`,
  );
  return `branch: { ${steps.join(' ')} return ${expression(body)}; }`;
}

function remembered(solve) {
  const known = new Map();
  return (...given) => {
    const key = JSON.stringify(given);
    if (!known.has(key)) known.set(key, solve(...given));
    return known.get(key);
  };
}

/** Gives a function from an input to the value of each of the card's answers. */
export function compileCard({ names, recurrence, answer }: Card): (args: Args) => unknown[] {
  const branches = new Map<string, string>();
  const constants: string[] = [];
  for (const line of recurrence) {
    const [, name, parameters, body] = /^(\w+)(?:\((.+?)\))? = (.+)$/.exec(line)!;
    if (!parameters) constants.push(`const ${name} = ${expression(body)};`);
    else branches.set(name, (branches.get(name) ?? '') + branch(parameters.split(', '), body));
  }
  const code = [
    names.includes('n') ? '' : `const n = ${names[0]}.length;`,
    ...[...branches].map(([name, body]) => `const ${name} = remembered((...given) => {${body}});`),
    ...constants,
    `return [${answer.map(expression)}];`,
  ];
  const helpers = { OVER, range, frontsAndBacks, sum: sumOf, remembered };
  const run = new Function(...Object.keys(helpers), ...names, code.join('\n'));
  return (args) => run(...Object.values(helpers), ...args);
}
