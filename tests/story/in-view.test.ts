// Which cells of a table too large for its room are drawn.
import { describe, expect, test } from 'vitest';
import { problems } from '../../src/catalog/problems.ts';
import { range } from '../../src/story/cells.ts';
import { sceneAt } from '../../src/story/scene.ts';
import { tablePicture } from '../../src/story/table-picture.ts';
import { axisOf, indicesToShow } from '../../src/widgets/table/axis.ts';
import { smallInputs, stepsOf, storyOf } from './helpers.ts';

const fourOf = (first: number, end: number) => axisOf(first, end, 4, 1);

test.each([
  ['stays where it is if it can', 2, 4, [3], [2, 3, 4, 5]],
  ['moves to hold every read', 5, 6, [3, 4, 5], [3, 4, 5, 6]],
  ['leaves out what lies between far reads', 0, 50, [1, 25], [1, 25, 49, 50]],
  [
    'keeps the deciding read when there are too many',
    0,
    50,
    [34, 1, 14, 25, 41, 46, 49],
    [34, 41, 46, 50],
  ],
])('the view %s', (_, start, focus, reads, drawn) => {
  expect(indicesToShow(fourOf(0, 100), start, focus, reads)).toEqual(drawn);
});

describe.each(problems)('$title', (problem) => {
  test.each(problem.approaches)(
    '$title keeps what it reads in four cells’ room',
    async ({ id }) => {
      const inputs = smallInputs(problem, 6).sort(
        (a, b) => problem.limits.size(b) - problem.limits.size(a),
      );
      const story = await storyOf(problem.slug, id, ...inputs[0]);
      const [table] = story.tables;
      const lost = (table ? stepsOf(story) : []).flatMap((step) => {
        const scene = sceneAt(story, step);
        const { shape, firstColumn, cell } = tablePicture(story, table, scene);
        // A question hides which move won, and must still show that move's cell.
        const { focus, reads } = tablePicture(story, table, scene, true);
        const axes = shape.map((end, at) => fourOf(at === shape.length - 1 ? firstColumn : 0, end));
        const drawn = axes.map((axis, at) =>
          indicesToShow(
            axis,
            0,
            focus?.[at] ?? 0,
            reads.map((read) => read[at]),
          ),
        );
        const [rows, columns] = axes.map(({ first, end }) => range(first, end));
        const cells = rows.flatMap((row) => columns?.map((column) => [row, column]) ?? [[row]]);
        const having = (pattern: RegExp) =>
          cells.filter((at) => pattern.test(cell(at).highlights.join()));
        const isDrawn = (at: number[]) => at.every((index, axis) => drawn[axis].includes(index));
        const [read, won] = [having(/read|group/), having(/won/)];
        const needed = [...having(/target/), ...(read.length < 4 ? read : [])];
        const isFine = needed.every(isDrawn) && (won.length === 0 || won.some(isDrawn));
        return isFine ? [] : [step];
      });
      expect(lost).toEqual([]);
    },
  );
});

test('a loop that only reads takes the view along with it', async () => {
  const story = await storyOf('stone-game-vi', 'counting', [1, 3], [2, 1]);
  const foci = stepsOf(story, 'line')
    .slice(-400, -1)
    .map((step) => tablePicture(story, story.tables[0], sceneAt(story, step)).focus![0]);
  // Down to the smallest combined value, and never back to the cell last written.
  expect(foci).toEqual(foci.toSorted((a, b) => b - a));
  expect([foci[0] > 50, foci.at(-1)]).toEqual([true, 2]);
});
