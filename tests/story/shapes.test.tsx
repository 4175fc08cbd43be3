// The widgets on each shape of game, rendered in process.
import { parseHTML } from 'linkedom';
import type { JSX } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import type { Args } from '../../solvers/input/input.ts';
import { findApproach, problems } from '../../src/catalog/problems.ts';
import { sceneAt } from '../../src/story/scene.ts';
import { sentenceFor } from '../../src/story/sentences.ts';
import { hasTree, type Story } from '../../src/story/story.ts';
import { tablePicture } from '../../src/story/table-picture.ts';
import { diagramOf } from '../../src/story/tree/diagram.ts';
import { resultOf } from '../../src/widgets/solver/result.ts';
import { Results } from '../../src/widgets/solver/Results.tsx';
import { Bars } from '../../src/widgets/stepper/Bars.tsx';
import { Board } from '../../src/widgets/stepper/Board.tsx';
import { Variables } from '../../src/widgets/stepper/Variables.tsx';
import { Table } from '../../src/widgets/table/Table.tsx';
import { Key } from '../../src/widgets/tree/Key.tsx';
import { storyOf } from './helpers.ts';

function texts(element: JSX.Element, selector: string) {
  const { document } = parseHTML(`<div>${render(element)}</div>`);
  return [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
}

/** The scene of a write to the main table, counted from the last. */
function sceneOfWrite(story: Story, fromEnd = 1) {
  return sceneAt(story, story.tables[0].writes.at(-fromEnd)!.step);
}

const SHAPES: Record<string, [game: string, approach: string, ...args: Args]> = {
  'one heap': ['stone-game-iv', 'table', 9],
  'several heaps': ['nim', 'memo', [1, 2]],
  'any stone': ['stone-game-ix', 'subsets', [2, 1, 4]],
  'two values a stone': ['stone-game-vi', 'subsets', [1, 3], [2, 1]],
  'a set': ['can-i-win', 'memo', 3, 5],
  'a cut': ['stone-game-v', 'memo', [6, 2, 3, 4]],
  'a merge': ['stone-game-viii', 'table', [-1, 2, -3, 4]],
  'either end': ['stone-game-vii', 'table', [5, 3, 1]],
};

test.each(Object.keys(SHAPES))('the panes agree on %s', async (shape) => {
  const [game, approach, ...args] = SHAPES[shape];
  const story = await storyOf(game, approach, ...args);
  const { problem, tables } = story;
  const scene = sceneOfWrite(story, 2);
  const board = <Board story={story} scene={scene} />;
  const table = <Table picture={tablePicture(story, tables[0], scene)} />;
  const results = (
    <Results result={resultOf(problem, findApproach(problem, approach), args)} work="" />
  );
  expect({
    results: texts(results, 'dd, figcaption').filter(Boolean).join(' | '),
    sentence: sentenceFor(story, scene),
    board: `${texts(board, '.board > p')} ${texts(board, 'li:not(.gone)').length} left`,
    written: texts(table, 'td.target').join(),
    rows: texts(table, 'tbody th').join(' '),
  }).toMatchSnapshot();
});

// These are drawn once, for readers of every language.
test.each(problems)(
  'the figures of $title use no name that Python spells otherwise',
  async (problem) => {
    for (const { id } of problem.approaches) {
      const story = await storyOf(problem.slug, id, ...problem.examples[0]);
      const [table] = story.tables;
      const scene = table?.writes.length ? sceneOfWrite(story) : undefined;
      const figures = (
        <>
          {hasTree(story) && <Key diagram={diagramOf(story)} />}
          {scene && <Table picture={tablePicture(story, table, scene)} />}
          {scene && <Bars story={story} scene={scene} />}
        </>
      );
      expect(texts(figures, 'li, p, th').join(' ')).not.toMatch(/\b[a-z]+[A-Z][a-z]*\b/);
    }
  },
);

test('a bitmask is shown as a number, in binary and as a set', async () => {
  const story = await storyOf('can-i-win', 'memo', 4, 9);
  const { step } = story.tables[0].writes.find(({ path }) => path[0] === 5)!;
  const variables = <Variables story={story} scene={sceneAt(story, step)} predicting={false} />;
  expect(texts(variables, '.variables li')).toContain('used = 5 = 101₂ = {1, 3}');
});

test('a plain listing shows its table with what the cells start as', async () => {
  const story = await storyOf('stone-game-iv', 'sieve', 5);
  const table = <Table picture={tablePicture(story, story.tables[0])} />;
  expect(texts(table, 'td').join(' ')).toBe('false true false true true false');
  expect(sentenceFor(story, sceneOfWrite(story))).toMatch(/^dp\[3\] becomes true/);
});

test('the queues are drawn, and not printed', async () => {
  const piles = [3, 9, 1, 2, 7, 4, 8, 5, 6, 2, 11, 4];
  const story = await storyOf('stone-game-ii', 'sliding-windows', piles);
  const { step } = story.tables[0].writes.find(({ path }) => path.join() === '4,3')!;
  const scene = sceneAt(story, step);
  const bars = <Bars story={story} scene={scene} />;
  const [[column], [diagonal]] = ['column', 'diagonal'].map((name) =>
    texts(bars, `[aria-label="${name}"] li > span`),
  );
  expect(sentenceFor(story, scene)).toContain(`${column} down the column and ${diagonal} along`);
  const variables = <Variables story={story} scene={scene} predicting={false} />;
  expect(texts(variables, '.variables').join()).not.toMatch(/keys|values/);
});

test('the value that travels to a cell is the best move’s reply', async () => {
  const story = await storyOf('stone-game-iii', 'table', [1, 2, 3, 7]);
  const arriving = (asking: boolean) =>
    tablePicture(story, story.tables[0], sceneOfWrite(story), asking).arriving;
  expect([arriving(false), arriving(true)]).toEqual([{ from: [3], text: '7' }, undefined]);
});
