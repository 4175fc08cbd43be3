// Reads the claims back out of every sentence, and checks each against minimax or by running it.
import { expect } from 'vitest';
import { sumOf, type Position } from '../../solvers/core/game.ts';
import { minimax } from '../../solvers/core/minimax.ts';
import { isReference } from '../../src/trace/recording.ts';
import { spelling, variablesAt } from '../../src/story/plain-sentences.ts';
import { sceneAt, type Scene } from '../../src/story/scene.ts';
import { sentenceFor } from '../../src/story/sentences.ts';
import type { Story } from '../../src/story/story.ts';
import { stepsOf } from './helpers.ts';

const NUMBER = String.raw`\(?(−?\d+)\)?`;
const toNumber = (text: string) => Number(text.replace('−', '-'));

const patterns = new Map<string, RegExp>();
function compiled(pattern: string) {
  if (!patterns.has(pattern)) patterns.set(pattern, new RegExp(pattern, 'g'));
  return patterns.get(pattern)!;
}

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
    return (
      toNumber(alice) - toNumber(bob) + (/true/i.test(aliceMoves) ? 1 : -1) * solver.value(state)
    );
  }

  return function check(sentence: string, { moment, decision, caller }: Scene) {
    let checked = 0;
    const each = (pattern: string, verify: (...groups: string[]) => void) => {
      for (const [, ...groups] of sentence.matchAll(compiled(pattern))) {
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
          variablesAt(story, moment).find((variable) => variable.name === spelling(story, name))!
            .value,
        ),
      ),
    );
    each(String.raw`^(?!The run)([^.]*) is ([Tt]rue|[Ff]alse)`, (condition, outcome) => {
      const variables = variablesAt(story, moment);
      const words: string[] = condition.match(/\w+/g) ?? [];
      if (variables.some(({ name, value }) => isReference(value) && words.includes(name))) return;
      const script = condition.replaceAll(' and ', ' && ');
      const run = new Function(...variables.map(({ name }) => name), `return ${script}`);
      same(String(run(...variables.map(({ value }) => value))), outcome.toLowerCase());
    });
    return checked;
  };
}

/** Checks every sentence of a story, and gives the number of its decisions. Each must be narrated. */
export function checkSentences(story: Story) {
  const check = checker(story);
  const decisions = new Set(
    story.tree?.nodes.map(({ call }) => call.end) ??
      story.tables[0]?.writes.map(({ step }) => step),
  );
  const checked = new Map<string, number>();
  for (const step of stepsOf(story, 'line')) {
    const scene = sceneAt(story, step);
    const sentence = sentenceFor(story, scene);
    if (/NaN|null|\[object/.test(sentence)) expect.fail(sentence);
    // A search says the same of the same state many times over.
    const said = `${scene.caller?.name} ${scene.decision?.name} ${sentence}`;
    const claims = checked.get(said) ?? check(sentence, scene);
    checked.set(said, claims);
    if (decisions.has(step) && (!scene.decision || claims === 0)) {
      expect.fail(`No decision is narrated in: ${sentence}`);
    }
  }
  return decisions.size;
}
