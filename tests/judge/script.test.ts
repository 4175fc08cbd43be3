import { expect, test } from 'vitest';
import { loadScript, toFailure } from '../../src/languages/javascript/load.ts';
import { toScript } from '../../src/languages/javascript/to-script.ts';
import { browserGlobals } from '../../src/sandbox/worker/globals.ts';

const load = (source, language = 'ts') =>
  loadScript(toScript(source, language), 'size', browserGlobals());

function failureOf(source) {
  try {
    load(source)([1]);
  } catch (error) {
    return toFailure(error, 'crash');
  }
}

test.each([
  ['ts', 'function size(row: number[]): number { return row.length };'],
  ['ts', 'export function size(row: number[]) { return row.length }'],
  ['ts', 'export const size = (row: number[]) => row.length // no line break'],
  ['ts', 'export default function (row: number[]) { return row.length }'],
  ['ts', 'enum E { A }\nclass Solution { n = E.A; size(row: E[]) { return this.n + row.length } }'],
  ['ts', 'export default class { size(row) { return row.length } }'],
  ['js', '\ufeff#!/usr/bin/env node\r\nvar size = function (row) { return row.length };\r\n'],
  ['js', 'var size = function (row) { for (index = 0; row[index]; ) index++; return index }'],
  ['js', 'module.exports = (row) => row.length'],
  ['js', 'module.exports = { size: (row) => row.length }'],
  ['js', 'const module = 1, console = 1; const size = () => module + console'],
  ['js', 'class Helper {}\nclass Mine extends Helper { size(row) { return row.length } }'],
  ['ts', 'export class Mine { static size(row: number[]) { return row.length } }'],
  ['js', 'class Slow { size() {} }\nclass Solution { size(row) { return row.length } }'],
  ['js', 'export const size = (row) => row.length;\nif (import.meta.main) throw 1;'],
  [
    'js',
    "import _, { size as count } from 'lodash';\nconst size = (row) => _.min([9, count(row)])",
  ],
  ['js', "const size = require('lodash/size'); if (require.main === module) throw 1;"],
  ['js', 'const size = () => 2; if (import.meta.url === `file://${process.argv[1]}`) throw 1;'],
])('loads %s: %s', (language, source) => {
  expect(load(source, language)([5, 6])).toBe(2);
});

test('a class gets a new object for each call', () => {
  const size = load('class Solution { calls = 0; size() { return ++this.calls } }');
  expect([size([]), size([])]).toEqual([1, 1]);
});

test.each([
  ['type A = {\n  a: 1;\n};\nexport function size(row) {\n  return row[1].x;\n}', 'crash', 5],
  ['function size() {\n  return 1 +;\n}', 'crash', 2],
  ['\nconst size = () => size() + 1;', 'too-deep', 2],
])('gives the reader’s own line for %j', (source, kind, line) => {
  expect(failureOf(source)).toMatchObject({ kind, line });
});

test('names the function that it did not find', () => {
  expect(failureOf('function Size() {}').message).toContain('no function named size');
  expect(failureOf('class A { size() {} } class B { size() {} }').message).toContain('(A, B)');
});
