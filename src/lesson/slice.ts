import { indentOf } from '../../solvers/core/patch.ts';

function lineHolding(lines: string[], text: string, path: string): number {
  const matches = lines.flatMap((line, index) => (line.includes(text) ? [index] : []));
  if (matches.length !== 1) {
    throw new Error(
      `A slice needs one line of ${path} that holds "${text}", but ${matches.length} do.`,
    );
  }
  return matches[0];
}

/**
 * The lines from the one that holds `from` to the one that holds `to`, with the end of any block
 * they open. Without `to`, the one statement or block that starts at `from`.
 */
export function sliceSource(source: string, path: string, from: string, to: string = from): string {
  const lines = source.trimEnd().split('\n');
  const first = lineHolding(lines, from, path);
  let last = lineHolding(lines, to, path);
  if (last < first) throw new Error(`In ${path}, "${to}" comes before "${from}".`);

  const indent = indentOf(lines[first]);
  const continues = (line: string): boolean =>
    line === '' || indentOf(line) > indent || (indentOf(line) === indent && /^ *[})]/.test(line));
  while (last < lines.length - 1 && continues(lines[last + 1])) last++;
  return lines
    .slice(first, last + 1)
    .map((line) => line.slice(Math.min(indent, indentOf(line))))
    .join('\n')
    .trimEnd();
}
