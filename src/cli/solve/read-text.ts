import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../../../solvers/input/check.ts';
import { checkTextLength } from '../../../solvers/input/parse.ts';

const MOST_BYTES_A_CHARACTER = 3;

/** Stops at the parser's limit, so an endless stream is refused too. */
async function readAll(stream: Readable, name: string): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of stream) {
      chunks.push(chunk);
      bytes += chunk.length;
      checkTextLength(bytes / MOST_BYTES_A_CHARACTER);
    }
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new InputError(`Cannot read ${name}: ${reason}.`) : error;
  }
  return legacyHookDecode(Buffer.concat(chunks), 'utf-8');
}

/** The text of the list: from the arguments, from a file, or else from standard input. */
export async function readText(numbers: string[], file: string | undefined): Promise<string> {
  if (numbers.length > 0 && file !== undefined) {
    throw new InputError('Give numbers or --file, not both.');
  }
  const source = file ?? numbers.join(' ');
  if (numbers.length > 0 && source !== '-') return source;
  if (file !== undefined && source !== '-') return readAll(createReadStream(file), file);

  if (process.stdin.isTTY) {
    const endOfInput = process.platform === 'win32' ? 'Ctrl+Z' : 'Ctrl+D';
    console.error(`Type or paste the numbers, then press Enter and ${endOfInput}.`);
  }
  return readAll(process.stdin, 'standard input');
}
