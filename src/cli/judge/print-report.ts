import { stripVTControlCharacters } from 'node:util';
import { countOf } from '../../../solvers/core/format.ts';
import type { Args, Argument, Input } from '../../../solvers/input/input.ts';
import { formatArgs, formatArgument } from '../../../solvers/input/written.ts';
import { splitLines } from '../../judge/repair/apply.ts';
import type { Edit, Report } from '../../judge/types.ts';

const LONGEST_SHOWN = 100;
const LONGEST_IN_STATUS = 28;

/** The reader's file, to quote lines from. */
export interface ReaderFile {
  path: string;
  source: string;
}

export function showArgument(given: Argument): string {
  if (typeof given === 'number' || given.length <= LONGEST_SHOWN) return formatArgument(given);
  const ends = `[${given.slice(0, 12).join(', ')}, …, ${given.slice(-12).join(', ')}]`;
  return `${ends} (${countOf(given.length, 'number')}; --json gives them all)`;
}

/** One argument stands for itself, and several are an array of them in order. */
function inputAsJson(args: Args): Argument | Args {
  return args.length === 1 ? args[0] : args;
}

/** A report as `--json` gives it. */
export function reportFields(report: Report): object {
  const { input, earlierInput } = report;
  return {
    ...report,
    whyNoRepair: undefined,
    input: input && inputAsJson(input),
    earlierInput: earlierInput && inputAsJson(earlierInput),
  };
}

function wrap(text: string): string {
  return text.replace(/(.{1,80})(?:[ \n]|$)/g, '$1\n').trimEnd();
}

function indent(text: string): string {
  return text.trimEnd().replace(/^/gm, '  ');
}

function joinParagraphs(paragraphs: unknown[]): string {
  return stripVTControlCharacters(paragraphs.filter(Boolean).join('\n\n'));
}

/** Short enough for a status line, which cannot be written over once it has wrapped. */
export function describeBriefly({ headline, input }: Report, official: Input): string {
  const shown = input ? ` on ${formatArgs(official, input)}` : '';
  return (
    headline + (shown.length > LONGEST_IN_STATUS ? `${shown.slice(0, LONGEST_IN_STATUS)}…` : shown)
  );
}

/** The part of a report that is known first. */
export function describeVerdict(
  report: Report,
  official: Input,
  { path, source }: ReaderFile,
): string {
  const { verdict, headline, message, line, earlierInput, input, expected, got } = report;
  const quoted = line && splitLines(source)[line - 1]?.trim();
  const facts = [
    earlierInput && `After:    ${formatArgs(official, earlierInput, showArgument)}`,
    input && `Input:    ${formatArgs(official, input, showArgument)}`,
    expected !== null && `Expected: ${expected}`,
    got !== null && `Got:      ${got}`,
  ];
  return joinParagraphs([
    // With no input, an error's message is the compiler's, and keeps its own layout.
    `${headline}\n${verdict === 'error' && !input ? message : wrap(message)}`,
    quoted && `${path}:${line}\n${indent(quoted)}`,
    facts.filter(Boolean).join('\n'),
  ]);
}

function describeRepair({ line, replacement }: Edit, source: string, isShown: boolean): string {
  const old = splitLines(source)[line - 1];
  const change = isShown
    ? `- ${old}\n+ ${replacement}`
    : `  ${old.trim()}\nAdd --show-repair to see the change.`;
  return `Look at line ${line}. With one small change there, the code is accepted.\n${change}`;
}

/** The rest, which may be empty. */
export function describeFindings(
  { printed, diagnosis, repair, whyNoRepair }: Report,
  { source }: ReaderFile,
  showRepair: boolean,
): string {
  return joinParagraphs([
    printed && `It printed:\n${indent(printed)}`,
    diagnosis && `${diagnosis.title}.\n${wrap(diagnosis.explanation)}`,
    repair ? describeRepair(repair, source, showRepair) : whyNoRepair && wrap(whyNoRepair),
  ]);
}
