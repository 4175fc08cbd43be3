// Reads the claims back out of every sentence, and checks each against minimax or by running it.
import { describe, expect, test } from 'vitest';
import { sumOf, type Position } from '../../solvers/core/game.ts';
import { minimax } from '../../solvers/core/minimax.ts';
import { randomRow, seededRandom } from '../../solvers/core/random.ts';
import { problems } from '../../src/catalog/problems.ts';
import { listingStory } from '../../src/lesson/listing-story.ts';
import { isReference } from '../../src/trace/recording.ts';
import { variablesAt } from '../../src/story/plain-sentences.ts';
import { sceneAt, type Scene } from '../../src/story/scene.ts';
import { sentenceFor } from '../../src/story/sentences.ts';
import type { Story } from '../../src/story/story.ts';
import { stepsOf } from './helpers.ts';

const NUMBER = String.raw`\(?(−?\d+)\)?`;
const toNumber = (text: string) => Number(text.replace('−', '-'));

function checker(story: Story) {
  const { game, row, problem, view } = story;
  const solver = minimax(game);
  const valueOf = (state: Position, lead = solver.value(state)) =>
    problem.value.meaning === 'lead' ? lead : (sumOf(row, game.remaining(state)) + lead) / 2;

  /** The true value of a call such as "f(3, 2)". */
  function truth(list: string) {
    const values = list.split(', ');
    const fields = Object.keys(game.start);
    const state = Object.fromEntries(fields.map((field, at) => [field, toNumber(values[at])]));
    if (!view?.scoredForAlice) return valueOf(state);
    const [alice, bob, aliceMoves] = values.slice(fields.length);
    return toNumber(alice) - toNumber(bob) + (aliceMoves === 'true' ? 1 : -1) * solver.value(state);
  }

  return function check(sentence: string, { moment, decision, caller }: Scene) {
    let checked = 0;
    const each = (pattern: string, verify: (...groups: string[]) => void) => {
      for (const [, ...groups] of sentence.matchAll(new RegExp(pattern, 'g'))) {
        verify(...groups);
        checked++;
      }
    };
    const same = (got: unknown, expected: unknown) => {
      if (got !== expected) expect.fail(`On [${row}], ${expected} is right: ${sentence}`);
    };
    const name = view?.scoredForAlice ? story.tree!.nodes[0].call.name : problem.value.symbol;
    const call = String.raw`\b${name}\(([^)]*)\)`;
    const state = (caller ?? decision)?.state;
    const moves = state ? game.moves(state) : [];
    const worths = moves.map(solver.worth);
    const indexOf = (label: string) =>
      moves.findIndex((move) => move.label === label.toLowerCase());

    each(`${call} returns ${NUMBER}`, (list, value) => same(toNumber(value), truth(list)));
    each(`(?<!− )${call} = ${NUMBER}`, (list, value) => same(toNumber(value), truth(list)));
    each(
      String.raw`(\w+ \w+)(?: is best)?: ${NUMBER} − ${call} = ${NUMBER} − ${NUMBER} = ${NUMBER}`,
      (label, gain, list, again, reply, worth) => {
        same(gain, again);
        same(toNumber(reply), truth(list));
        same(toNumber(worth), toNumber(gain) - toNumber(reply));
        same(toNumber(worth), valueOf(state!, worths[indexOf(label)]));
      },
    );
    each(
      String.raw`(\w+ \w+): [^:]*, (the best so far|level with|not as good)`,
      (label, verdict) => {
        const at = indexOf(label);
        const order = Math.sign(worths[at] - Math.max(...worths.slice(0, at)));
        same(verdict, ['not as good', 'level with', 'the best so far'][order + 1]);
      },
    );
    each(String.raw`(?:moves is|move is|first is) (\w+ \w+):|(\w+ \w+) is best`, (one, other) =>
      same(indexOf(one ?? other), worths.indexOf(Math.max(...worths))),
    );
    each(String.raw`of (\d+) moves|(only) move`, (count = '1') =>
      same(Number(count), moves.length),
    );
    each(String.raw`(\d+) moves tie`, (count) =>
      same(Number(count), solver.bestMoves(state!).length),
    );
    each(`takes all that is left, ${NUMBER}`, (sum) => same(toNumber(sum), valueOf(state!)));
    if (decision)
      each(`\\] becomes ${NUMBER}\\. `, (value) => same(toNumber(value), valueOf(state!)));
    view?.windows?.forEach(({ place, name }) =>
      each(`${NUMBER} ${place}`, (low) =>
        same(
          toNumber(low),
          variablesAt(story, moment).find((variable) => variable.name === name)!.value,
        ),
      ),
    );
    each(String.raw`^(?!The run)([^.]*) is (true|false)`, (condition, outcome) => {
      const variables = variablesAt(story, moment);
      if (variables.some(({ name, value }) => isReference(value) && condition.includes(`${name}[`)))
        return;
      const run = new Function(...variables.map(({ name }) => name), `return ${condition}`);
      same(String(run(...variables.map(({ value }) => value))), outcome);
    });
    return checked;
  };
}

describe.each(problems)('$title', (problem) => {
  test.each(problem.approaches)('every sentence about $title is true', async (approach) => {
    const random = seededRandom(4);
    const low = problem.limits.minValue < 0 ? -3 : problem.limits.minValue;
    let rows = 0;
    while (rows < 16) {
      const row = randomRow(
        random,
        Math.max(problem.limits.minLength, 1 + Math.floor(random() * 8)),
        low,
        4,
      );
      if (problem.limits.condition?.(row)) continue;
      rows++;
      const story = await listingStory(problem, approach, row);
      const check = checker(story);
      const stops = new Set(
        story.tree || story.tables.length > 0 ? stepsOf(story).slice(1, -1) : [],
      );
      for (const step of stepsOf(story, 'line')) {
        const scene = sceneAt(story, step);
        const sentence = sentenceFor(story, scene);
        if (/NaN|null|\[object/.test(sentence)) expect.fail(sentence);
        const claims = check(sentence, scene);
        if (stops.has(step) && scene.decision && scene.moment.kind !== 'call' && claims === 0) {
          expect.fail(`Nothing was checked in: ${sentence}`);
        }
      }
    }
  });
});
