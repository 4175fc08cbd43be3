import { describe, expect, test } from 'vitest';
import { findProblem, problems } from '../../src/catalog/problems.ts';
import { findMoment, nameMoment, outlineOf } from '../../src/story/moments.ts';
import frozen from '../../src/story/released-listings.json';
import { sceneAt } from '../../src/story/scene.ts';
import { sentenceFor } from '../../src/story/sentences.ts';
import { tell, type Story } from '../../src/story/story.ts';
import { record } from '../../src/trace/record.ts';
import { parseLink, type LinkFields } from '../../src/widgets/shared/link.ts';
import { bookmarkFields, readBookmark } from '../../src/widgets/solver/bookmark.ts';
import { smallInputs, stepsOf, storyOf } from './helpers.ts';
import releasedLinks from './released-links.json';

const PILES = [2, 7, 9, 4, 4];

function open(story: Story, approach: string, fields: LinkFields) {
  return readBookmark(story, approach, fields, async (source) =>
    record(source, story.problem.signature.name, story.args),
  );
}

// Links like these are in readers' notes. Only the wording of what they say may ever change.
test.each(releasedLinks)('the released link $link keeps its moment', async ({ link, says }) => {
  const { widgetId, fields } = parseLink(link) as { widgetId: string; fields: LinkFields };
  const [game, approach] = Object.keys(frozen)
    .find((listing) => widgetId === `solver-${listing.replace('/', '-')}`)!
    .split('/');
  const story = await storyOf(game, approach, fields.row.split(',').map(Number));
  const { step, stride } = (await open(story, approach, fields))!;
  expect([stride, sentenceFor(story, sceneAt(story, step))]).toEqual([fields.by, says]);
});

test.each(['memo', 'table'] as const)(
  'every released step of the %s is found in a listing that was since rewritten',
  async (approach) => {
    const problem = findProblem('stone-game-ii');
    const { lines } = frozen[`stone-game-ii/${approach}`];
    const rename = (code: string) =>
      code.replaceAll('suffix', 'rest').replaceAll('reply', 'theirs').replace(/\bx\b/g, 'k');
    const rewritten = rename(lines.join('\n'))
      .replace('let best = 0;', 'const spare = n - i;\nlet best = 0;')
      .replace(/(if \(.*\)) (return .*)/g, '$1\n$2')
      .replace('best, rest', '\nbest,\nrest');
    const [before, after] = [lines.join('\n'), rewritten].map((source) => {
      const recording = record(source, 'stoneGameII', [PILES]);
      return tell({
        recording,
        lines: source.split('\n'),
        args: [PILES],
        problem,
        view: { best: 'best' },
      });
    });
    expect(after.replay.length).toBeGreaterThan(before.replay.length);

    const numbers = ({ replay }: Story, step: number) =>
      replay
        .at(step)
        .stack.flatMap(({ variables }) => variables)
        .filter(({ name, value }) => name !== 'spare' && typeof value === 'number')
        .map(({ value }) => value);
    const codeAt = ({ replay, lines }: Story, step: number) =>
      lines[replay.lineAt(step) - 1].trim();
    for (const old of stepsOf(before, 'line')) {
      const { step } = (await open(after, approach, { by: 'line', step: String(old) }))!;
      expect(rename(codeAt(before, old))).toContain(codeAt(after, step));
      expect([after.replay.kindAt(step), numbers(after, step)]).toEqual([
        before.replay.kindAt(old),
        numbers(before, old),
      ]);
    }
  },
);

describe.each(problems)('$title', (problem) => {
  test.each(problem.approaches)('each step of $title has a name of its own', async ({ id }) => {
    const outline = outlineOf(await storyOf(problem.slug, id, ...smallInputs(problem, 1)[0]));
    for (let step = 0; step < outline.replay.length; step++) {
      expect(findMoment(outline, nameMoment(outline, step))).toBe(step);
    }
  });
});

test('a new link names its moment and its figure', async () => {
  const story = await storyOf('stone-game-ii', 'memo', PILES);
  const fields = { by: 'call', at: 'return', state: '0,1_1,1_3,2', figure: 'table' };
  const place = (await open(story, 'memo', fields))!;
  expect(sentenceFor(story, sceneAt(story, place.step))).toMatch(
    /^f\(3, 2\) returns 8 to f\(1, 1\)/,
  );
  expect(bookmarkFields(story, place)).toEqual(fields);
});

test('a link copied while predicting opens at the question', async () => {
  const story = await storyOf('stone-game-ii', 'memo', PILES);
  const fields = { by: 'call', at: 'return', state: '0,1_1,1', predict: '1' };
  const place = (await open(story, 'memo', fields))!;
  expect(place.predicting).toBe(true);
  expect(bookmarkFields(story, place)).toEqual(fields);
});

test.each<LinkFields>([
  { by: 'call', step: '26' },
  { by: 'call', step: '-1' },
  { by: 'call', step: '' },
  { by: 'cell', step: '1' },
  { at: 'return', state: '0,1_4,4' },
  { at: 'noon' },
])('%j names no step', async (fields) => {
  expect(await open(await storyOf('stone-game-ii', 'memo', PILES), 'memo', fields)).toBeUndefined();
});
