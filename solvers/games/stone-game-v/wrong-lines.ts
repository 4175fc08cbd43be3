import { inAll, type Changes, type WrongLine, type WrongLines } from '../../core/wrong-line.ts';

/** The loop tries only this many cuts, the most even first. */
function mostEven(count: number): WrongLine {
  const gap = '2 * (prefix[c + 1] - prefix[left]) - total';
  const everyCut = 'for (int cut = left; cut < right; cut++) {';
  return {
    approach: 'memo',
    changes: {
      ts: {
        'for (let cut = left; cut < right; cut++) {': [
          `const gap = (c: number) => Math.abs(${gap});`,
          'const cuts = [...Array(right).keys()].slice(left);',
          'cuts.sort((a, b) => gap(a) - gap(b));',
          `for (const cut of cuts.slice(0, ${count})) {`,
        ].join('\n'),
      },
      py: {
        'for cut in range(left, right):': [
          `gap = lambda c: abs(${gap})`,
          `for cut in sorted(range(left, right), key=gap)[:${count}]:`,
        ].join('\n'),
      },
      cpp: {
        [everyCut]: [
          'vector<pair<int, int>> cuts;',
          'for (int c = left; c < right; c++) {',
          `  cuts.push_back({abs(${gap}), c});`,
          '}',
          'sort(cuts.begin(), cuts.end());',
          `cuts.resize(min(${count}, right - left));`,
          'for (auto [gap, cut] : cuts) {',
        ].join('\n'),
      },
      java: {
        [everyCut]: [
          'var cuts = new java.util.ArrayList<Integer>();',
          'for (int c = left; c < right; c++) cuts.add(c);',
          `cuts.sort(java.util.Comparator.comparingInt(c -> Math.abs(${gap})));`,
          `for (int cut : cuts.subList(0, Math.min(${count}, right - left))) {`,
        ].join('\n'),
      },
    },
  };
}

function tieAssigns(equals: string): Changes {
  return {
    'if (front <= back) {': [
      `if (front ${equals} back) {`,
      '  best = front + f(left, cut);',
      '} else if (front < back) {',
    ].join('\n'),
  };
}

function sortsAfter(line: string, sort: string): Changes {
  return { [line]: `${line}\n${sort}` };
}

const wrongLines: WrongLines = {
  greedy: mostEven(1),
  'near-the-middle': mostEven(3),
  'tie-keeps-left': {
    approach: 'memo',
    changes: inAll({ 'back <= front': 'back < front' }),
  },
  'tie-overwrites': {
    approach: 'memo',
    changes: {
      ...inAll(tieAssigns('==')),
      ts: tieAssigns('==='),
      py: {
        'if front <= back:':
          'if front == back:\n    best = front + f(left, cut)\nelif front < back:',
      },
    },
  },
  'sorts-first': {
    approach: 'memo',
    changes: {
      ts: sortsAfter('stoneValue.length;', 'stoneValue.sort((a, b) => a - b);'),
      py: sortsAfter('len(stoneValue)', 'stoneValue.sort()'),
      cpp: sortsAfter('stoneValue.size();', 'sort(stoneValue.begin(), stoneValue.end());'),
      java: sortsAfter('stoneValue.length;', 'java.util.Arrays.sort(stoneValue);'),
    },
  },
};

export default wrongLines;
