// What the built package holds in memory at the full limits, each case in a fresh process.
import { execFileSync } from 'node:child_process';
import { formatNumber } from '../solvers/core/format.ts';
import { randomRow, seededRandom } from '../solvers/core/random.ts';
import { printTable, verdict } from './support/table.ts';

interface Reading {
  milliseconds: number;
  peakBytes: number;
  addedBytes: number;
}

const underPeak = ({ peakBytes }: Reading): string =>
  `peak under 150 MB: ${verdict(peakBytes < 150e6)}`;
// Under a byte a stone at either length. Taking a reading needs some kilobytes itself.
const constant = ({ addedBytes }: Reading): string =>
  `O(1), a call adds ${formatBytes(addedBytes)}: ${verdict(addedBytes < 25e3)}`;

const CASES = [
  { name: 'stoneGameII', length: 10_000, min: 1, max: 10_000, target: underPeak },
  { name: 'bestPlayII', length: 10_000, min: 1, max: 10_000, target: underPeak },
  { name: 'stoneGameIII', length: 50_000, min: -1_000, max: 1_000, target: constant },
  { name: 'stoneGameIII', length: 1_000_000, min: -1_000, max: 1_000, target: constant },
  { name: 'bestPlayIII', length: 1_000_000, min: -1_000, max: 1_000, target: () => 'none' },
];

function measure(name: string, row: number[]): Reading {
  const args = ['--expose-gc', 'bench/support/measure-memory.mjs', name];
  return JSON.parse(String(execFileSync(process.execPath, args, { input: JSON.stringify(row) })));
}

function formatBytes(bytes: number): string {
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} KB` : `${(bytes / 1e6).toFixed(0)} MB`;
}

execFileSync(process.execPath, ['scripts/build-package.mjs']);
printTable(
  ['Function', 'n', 'First call', 'Peak of the process', 'Target'],
  CASES.map(({ name, length, min, max, target }) => {
    const reading = measure(name, randomRow(seededRandom(1), length, min, max));
    return [
      `\`${name}\``,
      formatNumber(length),
      `${reading.milliseconds.toFixed(0)} ms`,
      formatBytes(reading.peakBytes),
      target(reading),
    ];
  }),
);
