// The sentence for a step. A tested listing's speak of the game, with the recurrence's numbers.
import { countOf, formatNumber } from '../../solvers/core/format.ts';
import type { Position } from '../../solvers/core/game.ts';
import { describeCut } from '../trace/cut.ts';
import type { TreeNode } from '../trace/types.ts';
import { cellName } from './cells.ts';
import { isOver, winners, type Decision, type Option } from './decision.ts';
import { listOf, plainSentence, showValue } from './plain-sentences.ts';
import type { Scene } from './scene.ts';
import type { Story } from './story.ts';

function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

function operand(value: number): string {
  return value < 0 ? `(${formatNumber(value)})` : formatNumber(value);
}

/** "24 − f(3, 2) = 24 − 8 = 16" */
export function arithmetic({ gain, name, reply, worth }: Omit<Option, 'move'>): string {
  if (gain === undefined) return `${name} = ${formatNumber(worth)}`;
  const from = formatNumber(gain);
  return `${from} − ${name} = ${from} − ${operand(reply)} = ${formatNumber(worth)}`;
}

function itemsLeft({ game, problem }: Story, state: Position): string {
  const { from, to } = game.remaining(state);
  return from === to ? 'nothing left' : `${countOf(to - from, problem.item)} left`;
}

/** What the decision's value means, to follow "f(1, 1) is". */
export function meaning(story: Story, { state, mover }: Decision): string {
  const { problem, view } = story;
  const left = itemsLeft(story, state);
  const who = mover ?? 'the mover';
  if (view?.scoredForAlice) return `Alice’s final lead, with ${left} and ${who} to move`;
  return problem.value.meaning === 'total'
    ? `the most that ${who} can collect from the ${left}`
    : `${who}’s best lead on the ${left}`;
}

function weighing(decision: Decision): string {
  const { options, sign } = decision;
  const latest = options[options.length - 1];
  const [first, ...tied] = winners(decision);
  let verdict = `not as good as ${formatNumber(first.worth)}`;
  if (first === latest) verdict = 'the best so far';
  if (tied.includes(latest)) verdict = 'level with the best so far';
  const aim = sign < 0 ? ' for Bob, who wants it low' : '';
  return `${capitalised(latest.move.label)}: ${arithmetic(latest)}, ${verdict}${aim}.`;
}

function choice(decision: Decision): string {
  const best = winners(decision);
  const { length } = decision.options;
  const [{ move }] = best;
  const sum = arithmetic(best[0]);
  if (length === 1) return `The only move is ${move.label}: ${sum}.`;
  if (best.length === 1) {
    return `The ${length === 2 ? 'better' : 'best'} of ${length} moves is ${move.label}: ${sum}.`;
  }
  return `${best.length} moves tie for best, and the first is ${move.label}: ${sum}.`;
}

function windowChoice({ view }: Story, { options, state }: Decision, best: Option): string {
  if (!best.cell) {
    return `One move takes all that is left, ${formatNumber(best.worth)}, so no window is needed.`;
  }
  const lows = (view?.windows ?? []).map(({ place, holds }) => {
    const replies = options.filter(({ move }) => holds(move, state)).map(({ reply }) => reply);
    return `${formatNumber(Math.min(...replies))} ${place}`;
  });
  return `The smallest reply is ${listOf(lows)}. ${capitalised(best.move.label)} is best: ${arithmetic(best)}.`;
}

function returning(story: Story, scene: Scene, node: TreeNode, quiet: boolean): string | undefined {
  const { decision, caller, moment } = scene;
  if (!decision) return undefined;
  const value = showValue(story, node.call.result?.value, moment.step);
  const returns = `${decision.name} returns ${value}${caller ? ` to ${caller.name}` : ''}`;
  const sequel = caller && !quiet ? ` ${weighing(caller)}` : '';
  if (node.hit) return `${returns}, straight from the memo.${sequel}`;
  if (decision.options.length > 0) return `${returns}.${sequel || ` ${choice(decision)}`}`;
  return `With ${itemsLeft(story, decision.state)}, ${returns}.${sequel}`;
}

function gameSentence(story: Story, scene: Scene, quiet: boolean): string | undefined {
  const { moment, node, decision, trying } = scene;
  if (!decision) return undefined;
  if (node?.call.start === moment.step) {
    const opening = trying ? `${capitalised(trying.label)} leads to` : 'The search starts at';
    if (isOver(story, decision.state))
      return `${opening} ${decision.name}, where the game is over.`;
    const again = node.repeats && !node.hit ? ' This very call was made before.' : '';
    return `${opening} ${decision.name}: ${meaning(story, decision)}.${again}`;
  }
  if (node?.call.end === moment.step && node.call.result)
    return returning(story, scene, node, quiet);
  if (decision.options.length === 0) return undefined;
  if (scene.weighing) return weighing(decision);

  const { write } = moment;
  if (!write || write.table !== story.tables[0] || !decision.cell) return undefined;
  const [best] = winners(decision);
  const cell = cellName(write.table.name, decision.cell);
  const stored = story.view?.cellOf
    ? `${decision.name} = ${formatNumber(best.worth)} goes into ${cell}.`
    : `${cell} becomes ${formatNumber(best.worth)}.`;
  return `${stored} ${story.view?.windows ? windowChoice(story, decision, best) : choice(decision)}`;
}

/** `quiet` keeps back what a reply means to its caller, which would spoil the next prediction. */
export function sentenceFor(story: Story, scene: Scene, quiet = false): string {
  const { recording, replay } = story;
  const { step } = scene.moment;
  if (step === replay.length - 1) {
    const { failure, cut, result } = recording;
    if (cut) return `The steps end here. ${describeCut(recording)}`;
    if (failure) return `The run stops on line ${failure.line}: ${failure.message}`;
    return `The run is over, and its answer is ${showValue(story, result?.value, step)}.`;
  }
  if (step === 0) return `The run starts on ${countOf(story.row.length, story.problem.item)}.`;
  return gameSentence(story, scene, quiet) ?? plainSentence(story, scene);
}
