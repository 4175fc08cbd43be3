import type { Rules } from '../../../solvers/rules/rules.ts';
import { stateFields, firstCall, nextCalls } from '../state.ts';
import { HEADER, indented, planOf, purposeOf, type Plan } from './plan.ts';

const SERIES = {
  squares: ['for (let root = 1; root * root <= n; root++) {', '  counts.push(root * root);', '}'],
  powers: ['for (let k = 1; k <= n; k *= 2) counts.push(k);'],
  primes: [
    'for (let k = 2; k <= n; k++) {',
    '  if (counts.every((p) => k % p)) counts.push(k);',
    '}',
  ],
};

const TWIST_CHECKS = {
  none: [],
  'no-repeat': ['if (k === last) continue;'],
  'no-less': ['if (k < last) continue;'],
  'up-to-double': ['if (last > 0 && k > 2 * last) break;'],
};

function block(opening: string, body: string[]): string[] {
  return [`${opening} {`, ...indented('  ', body), '}'];
}

function setup({ from, take }: Rules): string[] {
  if (typeof take === 'string') return ['const counts: number[] = [];', ...SERIES[take]];
  const counts = `const counts = [${take.join(', ')}];`;
  if (from === 'heap') return [counts];
  return [
    'const n = stones.length;',
    counts,
    'const prefix = new Array<number>(n + 1).fill(0);',
    ...block('for (let i = 0; i < n; i++)', ['prefix[i + 1] = prefix[i] + stones[i];']),
  ];
}

function arrays([length, ...inner]: string[], type: string): string[] {
  if (inner.length === 0) return [`new Array<${type} | undefined>(${length})`];
  const rows = arrays(inner, type);
  return [
    `Array.from({ length: ${length} }, () =>`,
    ...indented('  ', rows.with(-1, `${rows.at(-1)},`)),
    ')',
  ];
}

function memo(rules: Rules, { counts }: Plan, type: string): string[] {
  const lengthOf = (field: string): string => {
    if (field === 'last' && typeof rules.take !== 'string') return `${Math.max(...counts) + 1}`;
    return rules.from === 'heap' ? 'n + 1' : 'n';
  };
  return `const memo = ${arrays(stateFields(rules).map(lengthOf), type).join('\n')};`.split('\n');
}

function baseCase({ from }: Rules, { counts: [least, second], twist, size }: Plan): string[] {
  const value = from === 'heap' ? 'true' : '0';
  const over = (condition: string): string => `if (${condition}) return ${value};`;
  if (twist === 'no-less') return [over(`${size} < Math.max(${least}, last)`)];
  if (twist !== 'no-repeat') {
    if (least > 1) return [over(`${size} < ${least}`)];
    return [over(from === 'front' ? 'i === n' : `${size} === 0`)];
  }
  if (!second) return [over(`last > 0 || ${size} < ${least}`)];
  return [`const fewest = last === ${least} ? ${second} : ${least};`, over(`${size} < fewest`)];
}

function weighing(rules: Rules): string[] {
  const [reply, rightReply] = nextCalls(rules);
  const keep = (call: string, taken: string): string[] => [
    `const reply = ${call};`,
    `best = Math.${rules.win === 'least' ? 'min' : 'max'}(best, ${taken} - reply);`,
  ];
  if (rules.from === 'heap') return block(`if (!${reply})`, ['best = true;', 'break;']);
  if (rules.from === 'front') {
    return ['const taken = prefix[i + k] - prefix[i];', ...keep(reply, 'taken')];
  }
  return [
    'const head = prefix[left + k] - prefix[left];',
    ...keep(reply, 'head'),
    '// All that is left is one move, not two.',
    ...block('if (k < size)', [
      'const end = right + 1;',
      'const tail = prefix[end] - prefix[end - k];',
      ...keep(rightReply, 'tail'),
    ]),
  ];
}

export function typescriptSolution(rules: Rules): string {
  const plan = planOf(rules);
  const isHeap = rules.from === 'heap';
  const [symbol, input, type] = isHeap
    ? ['wins', 'n: number', 'boolean']
    : ['d', 'stones: number[]', 'number'];
  const fields = stateFields(rules);
  const cell = `memo[${fields.join('][')}]`;
  const worst = { most: '-Infinity', least: 'Infinity', last: 'false', 'not-last': 'false' };
  const checks = [`if (k > ${plan.size}) break;`, ...TWIST_CHECKS[plan.twist]];
  const parameters = fields.map((field) => `${field}: number`);
  const signature =
    fields.length > 2
      ? [`function ${symbol}(`, ...parameters.map((parameter) => `  ${parameter},`), `): ${type} {`]
      : [`function ${symbol}(${parameters.join(', ')}): ${type} {`];

  const body = [
    ...(rules.from === 'ends' ? ['const size = right - left + 1;'] : []),
    ...(plan.hasBaseCase ? baseCase(rules, plan) : []),
    `const known = ${cell};`,
    'if (known !== undefined) return known;',
    `let best = ${worst[rules.win]};`,
    ...block('for (const k of counts)', [...(plan.checksMoves ? checks : []), ...weighing(rules)]),
    `${cell} = best;`,
    'return best;',
  ];
  return [
    `// ${HEADER}`,
    ...block(`export function play(${input}): ${type}`, [
      ...setup(rules),
      ...memo(rules, plan, type),
      '',
      ...purposeOf(rules).map((line) => `// ${line}`),
      ...signature,
      ...indented('  ', body),
      '}',
      '',
      `return ${firstCall(rules)};`,
    ]),
  ].join('\n');
}
