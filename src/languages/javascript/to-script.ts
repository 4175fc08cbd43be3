import { transform } from 'sucrase';
import type { LanguageId } from '../index.ts';
import { IMPORT_META } from './load.ts';

/**
 * A reader's file as a plain script for `loadScript`, line for line.
 * Throws a SyntaxError that has the reader's `line`.
 */
export function toScript(source: string, language: LanguageId): string {
  try {
    const { code } = transform(source.replace(/^\ufeff?(#!.*)?/, ''), {
      transforms: language === 'ts' ? ['typescript', 'imports'] : ['imports'],
      disableESTransforms: true,
    });
    // LeetCode runs JavaScript in sloppy mode, where a variable needs no declaration.
    return code.replace(/^"use strict";/, '').replaceAll('import.meta', IMPORT_META);
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw Object.assign(new SyntaxError(message.replace(/ \(\d+:\d+\)$/, '')), { line: loc?.line });
  }
}
