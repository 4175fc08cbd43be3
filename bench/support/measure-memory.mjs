// Calls one function of the built package on the arguments from standard input.
// Plain JavaScript, because Node's type stripper would add its own memory to the peak.
import { readFileSync } from 'node:fs';

const library = await import(new URL('../../lib/solvers/index.js', import.meta.url).href);
const solve = library[process.argv[2]];
const args = JSON.parse(readFileSync(0, 'utf8'));

/** @type {() => number} */
function bytesInUse() {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** @type {() => number} */
function bytesInUseWhenCollected() {
  // The second collection finishes freeing the array buffers that the first one found.
  globalThis.gc?.();
  globalThis.gc?.();
  return bytesInUse();
}

/** @type {() => number} */
function bytesAddedByCall() {
  const before = bytesInUseWhenCollected();
  solve(...args);
  return bytesInUse() - before;
}

const bytesAtStart = bytesInUseWhenCollected();
const start = performance.now();
solve(...args);
const milliseconds = performance.now() - start;
const firstBytes = bytesInUse() - bytesAtStart;
const peakBytes = process.resourceUsage().maxRSS * 1024;
// The median, since compiled code arrives and leaves during some of the calls.
const addedBytes = Array.from({ length: 9 }, bytesAddedByCall).sort((a, b) => a - b)[4];
console.log(JSON.stringify({ milliseconds, peakBytes, firstBytes, addedBytes }));
