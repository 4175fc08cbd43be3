// Astro gives a parent its children only as HTML, so each Choice wraps itself in marker comments.
import { formatNumber } from '../../solvers/core/format.ts';
import type { Answer } from '../../solvers/core/problem.ts';

interface Choice {
  value: Answer;
  label: string;
  /** HTML. */
  reason: string;
}

const MARKED_CHOICE = /<!--choice ([^>]+)-->([^]*?)<!--\/choice-->/g;

export function markChoice(value: Answer, label: string | undefined, reason: string): string {
  const shown = label ?? (typeof value === 'number' ? formatNumber(value) : String(value));
  const fields = encodeURIComponent(JSON.stringify({ value, label: shown }));
  return `<!--choice ${fields}-->${reason}<!--/choice-->`;
}

function plainText(html: string): string {
  return html
    .replace(/<[^>]*>/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

function faultIn(choices: Choice[], answer: Answer): string | undefined {
  if (choices.length < 2) return 'needs at least two choices';
  for (const choice of choices) {
    const { value, label, reason } = choice;
    // JSON keeps neither undefined nor NaN, which is what a mistake in a lesson's sum gives.
    if (value === undefined || value === null) return `has a choice with no value, "${label}"`;
    if (plainText(reason) === '') return `does not explain the choice "${label}"`;
    if (choices.find((other) => other.value === value || other.label === label) !== choice) {
      return `offers "${label}" twice`;
    }
  }
  if (choices.some(({ value }) => value === answer)) return undefined;
  const values = choices.map(({ value }) => JSON.stringify(value)).join(', ');
  return `has the answer ${JSON.stringify(answer)}, but its choices are ${values}`;
}

/** Splits a Checkpoint's children. Throws unless the choices differ and one is the answer. */
export function readCheckpoint(
  html: string,
  answer: Answer,
  file: string,
): { question: string; choices: Choice[] } {
  const choices = [...html.matchAll(MARKED_CHOICE)].map(([, fields, reason]): Choice => ({
    ...JSON.parse(decodeURIComponent(fields)),
    reason,
  }));
  const question = html.replace(MARKED_CHOICE, '').replace(/<p>\s*<\/p>/g, '');
  const fault = faultIn(choices, answer);
  if (fault) throw new Error(`${file}: the checkpoint "${plainText(question)}" ${fault}.`);
  return { question, choices };
}
