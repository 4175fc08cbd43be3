import type { KnownMistake } from '../../core/mistake.ts';
import type { Patch } from '../../core/patch.ts';

/** The loop tries only this many cuts, the most even first. */
function mostEven(count: number): Patch {
  const gap = '2 * (prefix[c + 1] - prefix[left]) - total';
  const everyCut = 'for (int cut = left; cut < right; cut++) {';
  return {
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
        `for (int c = left; c < right; c++) {\n  cuts.push_back({abs(${gap}), c});\n}`,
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
  };
}

const mistakes: KnownMistake[] = [
  {
    id: 'greedy',
    title: 'Always making the most even cut',
    explanation:
      'That cut scores the most now, but the part that is kept may score little later. If it is ' +
      'a single stone, the game ends. Compare cuts by the sum of the kept part plus the best ' +
      'score from that part.',
    behaviour: {
      title: 'It plays as if it always made the most even cut',
      explanation:
        'It may be comparing cuts only by this turn’s score. A part with a smaller sum but more ' +
        'stones can score more in the end.',
    },
    input: [[2, 2, 2, 5]],
    approach: 'memo',
    patch: mostEven(1),
  },
  {
    id: 'near-the-middle',
    title: 'Trying only the three most even cuts',
    explanation:
      'The best cut can be far from the point where the two sums are closest. Try every cut, or ' +
      'keep running maximums that cover them all.',
    behaviour: {
      title: 'It plays as if only the three most even cuts were allowed',
      explanation:
        'It may be looking only near the point where the two sums are closest. The best cut can ' +
        'be far from there.',
    },
    input: [[24, 1, 1, 1, 1, 1, 4, 13, 13]],
    approach: 'memo',
    patch: mostEven(3),
  },
  {
    id: 'tie-keeps-left',
    title: 'Always keeping the left part on a tie',
    explanation:
      'When the two sums are equal, Alice chooses which part to keep. Both score the same now, ' +
      'but one may score more later. Try both.',
    behaviour: {
      title: 'It plays as if a tie always kept the left part',
      explanation:
        'A tie may go into only one branch of an if and else. On a tie, Alice may keep either ' +
        'part.',
    },
    input: [[2, 1, 1]],
    approach: 'memo',
    patch: { ts: { 'back <= front': 'back < front' } },
    variants: [
      {
        title: 'It plays as if a tie always kept the right part',
        changes: { 'front <= back': 'front < back' },
      },
    ],
  },
  {
    id: 'tie-overwrites',
    title: 'Overwriting the best score on a tie',
    explanation:
      'On a tie, the code replaces the best score so far without comparing with it. That loses ' +
      'the earlier cuts, and one of them may be better. Always keep the larger of the old score ' +
      'and the new one.',
    behaviour: {
      title: 'It plays as if an even cut ruled out the cuts before it',
      explanation:
        'The branch for equal sums may replace the best score so far without comparing with it.',
    },
    input: [[4, 2, 2, 1, 9]],
    approach: 'memo',
    patch: {
      ts: {
        'if (front <= back) {':
          'if (front === back) {\n  best = front + f(left, cut);\n} else if (front < back) {',
      },
      py: {
        'if front <= back:':
          'if front == back:\n    best = front + f(left, cut)\nelif front < back:',
      },
    },
    isBugToFind: true,
  },
  {
    id: 'sorts-first',
    title: 'Sorting the row first',
    explanation:
      'A cut splits the row into a left part and a right part, so the order of the stones ' +
      'decides which parts are possible. A sorted row is a different game. Keep the order.',
    behaviour: {
      title: 'It answers as if the row were sorted',
      explanation: 'It may be sorting the stones. Their order decides which parts a cut can make.',
    },
    input: [[1, 2, 1]],
    approach: 'memo',
    patch: {
      ts: { '.length;': '.length;\nstoneValue.sort((a, b) => a - b);' },
      py: { 'len(stoneValue)': 'len(stoneValue)\nstoneValue.sort()' },
      cpp: { '.size();': '.size();\nsort(stoneValue.begin(), stoneValue.end());' },
      java: { '.length;': '.length;\njava.util.Arrays.sort(stoneValue);' },
    },
  },
];

export default mistakes;
