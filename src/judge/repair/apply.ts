import type { Edit } from '../types.ts';

export function splitLines(source: string): string[] {
  return source.split(/\r\n?|\n/);
}

export function applyEdit(source: string, { line, replacement }: Edit): string {
  const lines = splitLines(source);
  lines[line - 1] = replacement;
  return lines.join('\n');
}
