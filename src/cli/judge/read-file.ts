import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { formatNumber } from '../../../solvers/core/format.ts';
import { InputError } from '../../../solvers/input/check.ts';
import { withPlainSpaces } from '../../languages/plain-spaces.ts';
import type { ReaderFile } from './print-report.ts';

const MAX_FILE_BYTES = 1_000_000;

export function readFile(path: string): ReaderFile {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(`There is no file ${path}.`);
  if (stats.size > MAX_FILE_BYTES) {
    throw new InputError(
      `${path} is too large: the limit is ${formatNumber(MAX_FILE_BYTES)} bytes.`,
    );
  }
  const source = legacyHookDecode(readFileSync(path), 'utf-8');
  if (source.includes('\0')) throw new InputError(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return { path, source: withPlainSpaces(source) };
}

/** Gives nothing for a file that `readFile` refuses. */
export function sourceOf(path: string): string | undefined {
  try {
    return readFile(path).source;
  } catch {
    return undefined;
  }
}
