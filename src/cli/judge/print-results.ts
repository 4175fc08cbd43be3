// The results of many files. Names and messages are their authors' text, and must stay text.
import { stringify } from 'csv-stringify/sync';
import stringWidth from 'string-width';
import { countOf } from '../../../solvers/core/format.ts';
import type { Input } from '../../../solvers/input/input.ts';
import { formatArgs } from '../../../solvers/input/written.ts';
import type { Report, Verdict } from '../../judge/types.ts';
import { reportFields, showArgument } from './print-report.ts';

/** A file has a report, or else the reason why it has none. */
export interface Result {
  file: string;
  stage?: string;
  report?: Report;
  fault?: string;
}

const COLUMNS = ['file', 'verdict', 'stage', 'input', 'line', 'message'] as const;
type Row = Record<(typeof COLUMNS)[number], string>;

const LONGEST_IN_TABLE = 40;
const LONGEST_MESSAGE = 1_000;
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Spells out what a terminal would obey. The spelling is JSON's, so JSON stays as it was. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

export function verdictOf({ report }: Result): Verdict | 'not-judged' {
  return report?.verdict ?? 'not-judged';
}

function messageOf({ report, fault = '' }: Result, showRepair: boolean): string {
  if (!report) return fault;
  const { headline, message, diagnosis, repair } = report;
  const mend = repair && (showRepair ? `this: ${repair.replacement.trim()}` : 'a small change.');
  const sentences = [
    `${headline}.`,
    cut(message, LONGEST_MESSAGE),
    diagnosis && `${diagnosis.title}.`,
    repair && `Line ${repair.line} is mended by ${mend}`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function rowOf(result: Result, official: Input, showRepair: boolean): Row {
  const { file, stage = '', report } = result;
  return {
    file: printable(file),
    verdict: verdictOf(result),
    stage,
    input: report?.input ? formatArgs(official, report.input, showArgument) : '',
    line: String(report?.line ?? report?.repair?.line ?? ''),
    message: printable(messageOf(result, showRepair).replace(/\s+/g, ' ')),
  };
}

export function resultsAsCsv(results: Result[], official: Input, showRepair: boolean): string {
  const rows = results.map((result) => rowOf(result, official, showRepair));
  return stringify(rows, {
    columns: COLUMNS,
    header: true,
    escape_formulas: true,
    // Without the mark, Excel garbles every name that is not in ASCII.
    bom: true,
    // Where a semicolon is the separator, it must not begin a cell.
    quoted_match: ';',
  });
}

export function resultsAsJson(results: Result[]): string {
  const objects = results.map((result) => {
    const { file, stage = null, report, fault } = result;
    const fields = report ? reportFields(report) : { message: fault };
    return { file, verdict: verdictOf(result), stage, ...fields };
  });
  return `${printable(JSON.stringify(objects))}\n`;
}

function aligned(lines: string[][]): string {
  const widths = lines[0].map((_, at) => Math.max(...lines.map((line) => stringWidth(line[at]))));
  const padded = (cell: string, at: number): string =>
    cell + ' '.repeat(widths[at] - stringWidth(cell));
  return lines.map((line) => line.map(padded).join('  ').trimEnd()).join('\n');
}

/** "3 files: 2 accepted, 1 wrong." */
function summaryOf(results: Result[]): string {
  const verdicts = results.map(verdictOf);
  const counts = [...new Set(['accepted', ...verdicts])].map(
    (verdict) => `${verdicts.filter((given) => given === verdict).length} ${verdict}`,
  );
  return `${countOf(results.length, 'file')}: ${counts.join(', ')}.`;
}

export function resultsAsTable(results: Result[], official: Input, showRepair: boolean): string {
  const rows = results.map((result) => rowOf(result, official, showRepair));
  const table = aligned([
    ['File', 'Verdict', 'Stage reached', 'Failing input', 'Line'],
    ...rows.map(({ file, verdict, stage, input, line }) => [
      file,
      verdict,
      stage,
      cut(input, LONGEST_IN_TABLE),
      line,
    ]),
  ]);
  const notes = rows
    .filter((_, at) => !results[at].report || (showRepair && results[at].report.repair))
    .map(({ file, message }) => `${file}: ${message}`);
  return `${[table, notes.join('\n'), summaryOf(results)].filter(Boolean).join('\n\n')}\n`;
}
