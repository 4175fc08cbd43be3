// Predict mode asks for what a call is about to return or, without recursion, a cell is to hold.
import type { Story } from './story.ts';
import { accessName, callName } from './variables.ts';

export interface Question {
  text: string;
  answer: number | boolean;
}

export function questionAt(story: Story, step: number): Question | undefined {
  const { tree, replay } = story;
  const node = tree?.nodeAt(step);
  const write = tree ? undefined : replay.at(step).write;
  const call = node?.call.end === step && node.children.length > 0 ? node.call : undefined;
  const answer = call ? call.result?.value : write?.value;
  if (typeof answer !== 'boolean' && !Number.isFinite(answer)) return undefined;
  const text = call
    ? `What will ${callName(story, call)} return?`
    : write && `What will ${accessName(story, write)} become?`;
  return text ? { text, answer: answer as Question['answer'] } : undefined;
}

export function hasQuestion(story: Story, step: number): boolean {
  return questionAt(story, step) !== undefined;
}

/** Undefined when the text is not a number. */
export function readNumber(text: string): number | undefined {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/^[\u2010-\u2014\u2212]/, '-');
  const isNumber = /^[+-]?\s*(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/.test(plain);
  return isNumber ? Number(plain.replace(/[\s,]/g, '')) : undefined;
}

export function isRight(guess: string, { answer }: Question): boolean {
  return typeof answer === 'boolean' ? guess === String(answer) : readNumber(guess) === answer;
}
