import { stripVTControlCharacters } from 'node:util';
import { countOf, formatRow } from '../../../solvers/core/format.ts';
import type { Report, Row } from '../../judge/types.ts';

const LONGEST_SHOWN = 100;

function showRow(row: Row): string {
  if (row.length <= LONGEST_SHOWN) return formatRow(row);
  const ends = `[${row.slice(0, 12).join(', ')}, …, ${row.slice(-12).join(', ')}]`;
  return `${ends} (${countOf(row.length, 'number')}; --json gives them all)`;
}

function wrap(text: string): string {
  return text.replace(/(.{1,80})(?:[ \n]|$)/g, '$1\n').trimEnd();
}

function indent(text: string): string {
  return text.trimEnd().replace(/^/gm, '  ');
}

/** `path` and `source` are the reader's file, to quote the line at fault. */
export function describeReport(report: Report, path: string, source: string): string {
  const { headline, message, line, earlierInput, input, expected, got, printed, diagnosis } =
    report;
  const quoted = line && source.split(/\r?\n/)[line - 1]?.trim();
  const facts = [
    earlierInput && `After:    ${showRow(earlierInput)}`,
    input && `Input:    ${showRow(input)}`,
    expected !== null && `Expected: ${expected}`,
    got !== null && `Got:      ${got}`,
  ];
  const paragraphs = [
    // With no input, the message is the compiler's, and keeps its own layout.
    `${headline}\n${input ? wrap(message) : message}`,
    quoted && `${path}:${line}\n${indent(quoted)}`,
    facts.filter(Boolean).join('\n'),
    printed && `It printed:\n${indent(printed)}`,
    diagnosis && `Likely cause: ${diagnosis.title}\n${wrap(diagnosis.explanation)}`,
  ];
  return stripVTControlCharacters(paragraphs.filter(Boolean).join('\n\n'));
}
