import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import type { Args } from '../../solvers/input/input.ts';
import { findProblem, problems } from '../../src/catalog/problems.ts';
import { solverSource } from '../../src/catalog/sources.ts';
import { tell, type TreeStory } from '../../src/story/story.ts';
import { record } from '../../src/trace/record.ts';
import { boxOf, diagramAround, diagramOf, type Diagram } from '../../src/story/tree/diagram.ts';
import { SMALLEST_SCALE } from '../../src/story/tree/layout.ts';
import { stonesLeft } from '../../src/story/tree/stones.ts';
import { showProgress } from '../../src/story/tree/progress.ts';
import { draw } from '../../src/widgets/tree/render.ts';
import { describeBox, describeLink, summarise } from '../../src/story/tree/words.ts';
import { planFolding } from '../../src/widgets/tree/folding.ts';
import { smallInputs, storyOf } from './helpers.ts';

const EXAMPLE = [2, 7, 9, 4, 4];

function treeStory(slug: string, source: string, entry: string, row: number[], limits = {}) {
  const recording = record(source, entry, [row], { limits });
  const problem = findProblem(slug);
  return tell({ recording, lines: source.split('\n'), args: [row], problem }) as TreeStory;
}

function listingDiagram(slug: string, approach: string, row: number[], options = {}, limits = {}) {
  const source = solverSource(`${slug}/${approach}.ts`);
  return diagramOf(treeStory(slug, source, findProblem(slug).signature.name, row, limits), options);
}

const readerStory = (source: string) => treeStory('stone-game-iii', source, 'main', [1, 2, 3, 7]);
const readerDiagram = (source: string) => diagramOf(readerStory(source));

async function drawn(diagram: Diagram) {
  const { svg } = await draw(diagram, { width: 700 });
  return parseHTML(`<div>${svg}</div>`).document.querySelector('div')!;
}

const bestLine = ({ links }: Diagram) => links.filter(({ best }) => best).map(describeLink);

test.each([
  ['can-i-win', [4, 6]],
  ['can-i-win', [4, 7]],
  ['can-i-win', [5, 4]],
  ['nim-game', [6]],
  ['stone-game-iv', [9]],
])('a search that stops at a win has tried all of the best line: %s %j', async (game, args) => {
  const story = (await storyOf(game, 'brute-force', ...args)) as TreeStory;
  const { links } = diagramOf(story);
  expect(links.some(({ best, to }) => best && to.over)).toBe(true);
});

test('marks the movers, the repeats and the best line', async () => {
  const diagram = listingDiagram('stone-game-ii', 'brute-force', EXAMPLE);
  expect(summarise(diagram)).toBe('21 calls on 11 states, so there are 10 repeats.');
  expect(bestLine(diagram)).toEqual([
    'take 1 (best play): f(1, 1) = 16, Bob to move',
    'take 2 (best play): f(3, 2) = 8, Alice to move',
    'take 2 (best play): f(5, 2) = 0, a repeat',
  ]);
  const root = await drawn(diagram);
  const counts = ['.node', '.repeat', '.best', '[id], [style]'].map(
    (selector) => root.querySelectorAll(selector).length,
  );
  expect(counts).toEqual([21, 10, 3, 0]);
});

test('a memo hit has a sign of its own, as a star is the best move', async () => {
  const root = await drawn(listingDiagram('stone-game-iii', 'memo', [1, 2, 3, 7]));
  const values = [...root.querySelectorAll('.hit tspan:last-child')].map(
    (line) => line.textContent,
  );
  expect(values.sort()).toEqual(['↺10', '↺7', '↺7']);
});

test('accounts for every call of a memoised run', () => {
  expect(summarise(listingDiagram('stone-game-ii', 'memo', EXAMPLE))).toBe(
    '16 calls on 11 states, with 3 from the memo and 2 repeated base cases.',
  );
});

test('folds into one box for each state, and keeps the best line', () => {
  const diagram = listingDiagram('stone-game-ii', 'brute-force', EXAMPLE, { folded: true });
  expect([diagram.boxes.length, diagram.links.length, bestLine(diagram).length]).toEqual([
    11, 15, 3,
  ]);
  expect(diagram.boxes.filter(({ mover }) => mover)).toEqual([]);
});

test('a tree too large shows whole levels of its top, with the true count', () => {
  const row = new Array<number>(20).fill(1);
  const diagram = listingDiagram('stone-game-ii', 'brute-force', row);
  expect(summarise(diagram)).toBe('394,261 calls. Only the top 37 calls are drawn.');
  expect(diagram.boxes.filter(({ more }) => more)).toHaveLength(28);
  expect(diagram.boxes.filter(({ value }) => value === undefined)).toEqual([]);
});

test('a deep, narrow tree stops above the calls that its cut recording lost', () => {
  const { boxes, levels } = listingDiagram(
    'stone-game-iii',
    'memo',
    new Array<number>(50).fill(1),
    {},
    { calls: 20 },
  );
  expect([levels, boxes.length]).toEqual([6, 16]);
  expect(boxes.filter(({ value }) => value === undefined)).toEqual([]);
});

test.each([false, true])(
  'any call can be drawn among its neighbours, folded: %s',
  async (folded) => {
    const row = [3, 9, 1, 2, 7, 4, 8, 5, 6, 2, 11, 4];
    const deep = (await storyOf('stone-game-ii', 'memo', row)) as TreeStory;
    const wide = readerStory(
      'const main = () => f(0); function f(i) { if (!i) for (let k = 1; k < 200; k++) f(k) }',
    );
    for (const drawn of [deep, wide]) {
      const lost = drawn.tree.nodes.filter(
        (node) => !boxOf(diagramAround(drawn, node, { folded }), node),
      );
      expect(lost.map(({ id }) => id)).toEqual([]);
    }
  },
);

test('a cut run marks the memo hits that the whole run does', () => {
  const row = new Array<number>(30).fill(1);
  const [whole, cut] = [{}, { calls: 300 }].map((limits) =>
    listingDiagram('stone-game-ii', 'memo', row, {}, limits),
  );
  expect(cut.tree.replay.recording.cut).toBeDefined();
  expect(cut.boxes.filter(({ reuse }) => reuse === 'hit').length).toBeGreaterThan(10);
  expect(cut.boxes.map(describeBox)).toEqual(whole.boxes.map(describeBox));
});

const recursions = problems.flatMap((problem) =>
  problem.approaches
    .filter(
      ({ id, plain }) => !plain && /^ {2}function /m.test(solverSource(`${problem.slug}/${id}.ts`)),
    )
    .map(({ id }) => ({ slug: problem.slug, id, args: smallInputs(problem, 1)[0] })),
);

test.each(recursions)(
  '$slug, $id: the tree names each move and mover',
  async ({ slug, id, args }) => {
    const { links } = diagramOf((await storyOf(slug, id, ...args)) as TreeStory);
    expect(links.length).toBeGreaterThan(0);
    expect(links.filter(({ move, to }) => !move || !(to.mover || to.over))).toEqual([]);
  },
);

test.each([
  ['stone-game-ii', 'brute-force'],
  ['stone-game-ii', 'memo'],
  ['stone-game-iii', 'four-part-state'],
  ['stone-game-iii', 'memo'],
  ['predict-the-winner', 'brute-force'],
  ['predict-the-winner', 'memo'],
])('%s, %s: the example fits a phone', async (slug, id) => {
  const story = await storyOf(slug, id, ...findProblem(slug).examples[0]);
  const { width } = await draw(diagramOf(story as TreeStory), { width: 320 });
  expect(width * SMALLEST_SCALE).toBeLessThanOrEqual(320);
});

test.each<[string, string, Args, string[]]>([
  ['stone-game-ii', 'memo', [EXAMPLE], ['2 7 9 4 4', '7 9 4 4']],
  ['stone-game-v', 'memo', [[6, 2, 3]], ['6 2 3', '2 3']],
  ['stone-game-viii', 'memo', [[-1, 3, -3]], ['−1 3 −3', '2 −3']],
  [
    'stone-game-vi',
    'subsets',
    [
      [1, 3],
      [2, 1],
    ],
    ['1/2 3/1', '3/1'],
  ],
  ['can-i-win', 'memo', [3, 5], ['1 2 3', '2 3']],
  ['stone-game-iv', 'brute-force', [4], ['*4', '*3']],
  ['nim', 'memo', [[1, 2]], ['*1 *2', '*0 *2']],
])('%s, %s: each box draws the stones that are left', async (game, id, args, firstTwo) => {
  const diagram = diagramOf((await storyOf(game, id, ...args)) as TreeStory);
  const nodes = [...(await drawn(diagram)).querySelectorAll('.node')];
  const listed = nodes.map((node) => node.querySelector('rect')!.getAttribute('data-left')!);
  expect(listed.slice(0, 2)).toEqual(firstTwo);
  const pictured = nodes.map((node) =>
    [...node.querySelectorAll('.stones > *')]
      .filter((part) => !part.matches('.pebble'))
      .map((part) => part.textContent || `*${part.getAttribute('d')!.split('M').length - 1}`)
      .join(' ')
      .replaceAll('–', '*0'),
  );
  expect(pictured).toEqual(listed);
  expect(nodes.map(({ textContent }) => textContent).join()).not.toContain('_');
});

test('a long row is listed by its two ends', () => {
  const values = Array.from({ length: 1_000 }, (_, index) => index);
  const remaining = [
    { from: 1, to: 3 },
    { from: 5, to: 999 },
  ];
  expect(stonesLeft({ kind: 'stones', values, remaining }).join(' ')).toBe(
    '1 2 5 6 7 8 … 994 995 996 997 998',
  );
});

test('stones give way where the tree would no longer fit, and are still there to touch', async () => {
  const diagram = listingDiagram('stone-game-ii', 'memo', EXAMPLE);
  const rooms = [{ width: 700 }, { width: 320 }, { width: 700, height: 420 }];
  const drawings = await Promise.all(
    rooms.map((room) => draw(diagram, { ...room, upright: true })),
  );
  expect(drawings.map(({ layout }) => layout.stones)).toEqual(['values', 'dots', undefined]);
  expect(drawings[2].height * SMALLEST_SCALE).toBeLessThanOrEqual(420);
  expect(drawings[2].svg.match(/data-left/g)).toHaveLength(16);
});

test('two moves to one state of a graph each wait for their turn', async () => {
  const diagram = diagramOf((await storyOf('nim', 'memo', [1, 2])) as TreeStory, { folded: true });
  const root = await drawn(diagram);
  showProgress(root, diagram, 0);
  expect(root.querySelectorAll('.edge.later')).toHaveLength(7);
});

test('each repeat folds onto the first call of its state', async () => {
  const story = (await storyOf('stone-game-ii', 'brute-force', EXAMPLE)) as TreeStory;
  const { boxes, links } = (await planFolding(story)).folding;
  const places = (end: 'inTree' | 'inGraph') => new Set(boxes.map((box) => box[end].join())).size;
  expect([places('inTree'), places('inGraph')]).toEqual([21, 11]);
  const text = ({ markup }: (typeof boxes)[number]) => markup.replace(/<.*?>/g, '');
  expect(boxes.map(({ first }) => text(boxes[first]))).toEqual(boxes.map(text));
  // With no arrowheads, every line must lead down.
  expect(links.filter(({ from, to }) => boxes[from].inGraph[1] >= boxes[to].inGraph[1])).toEqual(
    [],
  );

  const large = await storyOf('stone-game-ii', 'brute-force', [...EXAMPLE, ...EXAMPLE]);
  await expect(planFolding(large as TreeStory)).rejects.toThrow('474 calls is too large');
});

describe("a reader's code", () => {
  const labels = ({ links }: Diagram) => links.slice(0, 3).map(({ move }) => move?.label);

  test('gets its moves under other names, when every call fits the rules', () => {
    const diagram = readerDiagram(`const main = (a) => go(a, 0, 0);
      function go(a, depth, at) { for (let k = 1; k <= 3 && at + k <= a.length; k++) go(a, depth + 1, at + k); return 0 }`);
    expect(labels(diagram)).toEqual(['take 1', 'take 2', 'take 3']);
    expect(diagram.boxes[0].arguments.map(({ name }) => name)).toEqual(['depth', 'at']);
  });

  test('whose memo sorts its key is not said to have more states than it does', () => {
    expect(summarise(listingDiagram('nim', 'memo', [1, 2]))).toBe(
      '8 calls on 6 different argument lists, with 3 from the memo.',
    );
  });

  test('that changes a list in place has the states of one that copies it', () => {
    const [changing, copying] = [
      'const top = rest.splice(0, k); const reply = go(rest, seen); rest.unshift(...top);',
      'const reply = go(rest.slice(k), seen);',
    ].map((recurse) =>
      readerDiagram(`const main = (a) => go(a, []);
        function go(rest, seen) {
          let best = 0;
          for (let k = 1; k <= rest.length; k++) { ${recurse} best = reply + 1; }
          seen[rest.length] = best;
          return best;
        }`),
    );
    expect(changing.tree.counts).toEqual({ states: 5, repeats: 11, hits: 0 });
    expect(changing.boxes.slice(1).map(describeBox)).toEqual(
      copying.boxes.slice(1).map(describeBox),
    );
  });

  test.each([
    [
      'counts from the end',
      'const main = (a) => f(a.length); function f(i) { for (const k of [1, 2, 3]) if (k <= i) f(i - k) }',
    ],
    [
      'plays two turns a call',
      'const main = () => f(0); function f(i) { for (const k of [2, 3, 3]) if (i + k <= 4) f(i + k) }',
    ],
  ])('gets none when it %s', (_, source) => {
    expect(labels(readerDiagram(source))).toEqual([undefined, undefined, undefined]);
  });

  test.each(['<img src=x>', '")-->x; %% #9;', '$$x$$ `*a*`', 'fa:fa-user \\n', '&lt; 1.2345'])(
    'keeps %s as text',
    async (text) => {
      const diagram = readerDiagram(
        `const main = () => f(${JSON.stringify(text)}); const f = (s) => s && f('')`,
      );
      const root = await drawn(diagram);
      const [{ text: shown }] = diagram.boxes[0].arguments;
      expect(root.querySelector('tspan')!.textContent).toBe(`f(${shown})`);
      expect(new Set([...root.querySelectorAll('*')].map(({ localName }) => localName))).toEqual(
        new Set(['svg', 'g', 'path', 'rect', 'text', 'tspan']),
      );
    },
  );
});

test('grows call by call, and gives no value away early', async () => {
  const diagram = listingDiagram('stone-game-ii', 'brute-force', EXAMPLE);
  const root = await drawn(diagram);
  const count = (selector: string) => root.querySelectorAll(selector).length;
  const node = diagram.tree.nodes[2];
  const current = () => root.querySelector('.current title')!.textContent;
  showProgress(root, diagram, node.call.start);
  expect([count('.node:not(.later)'), count('.edge.open'), current()]).toEqual([
    3,
    2,
    'f(2, 1), in progress',
  ]);
  showProgress(root, diagram, node.call.end);
  expect(current()).toBe('f(2, 1) = 13, Alice to move');
  showProgress(root, diagram, node.call.end, node);
  expect(current()).toBe('f(2, 1), in progress');
  showProgress(root, diagram);
  expect(count('.later, .unsettled, .current, .open')).toBe(0);
});
