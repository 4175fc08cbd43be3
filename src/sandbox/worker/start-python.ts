import { loadPyodide, type PyodideInterface } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { info } from 'pyodide/pyodide-lock.json';
import { countdown } from '../countdown.ts';

const INDEX_URL = 'sandbox:/';

/** A countdown stands still while its thread is busy, so a slow start does not use this up. */
const IDLE_LIMIT_MS = 15_000;

/** Pyodide only logs some failures to start, and then waits for ever. */
function loadOrFail(): Promise<PyodideInterface> {
  return new Promise((resolve, reject) => {
    console.warn = (warning: unknown) => warning instanceof Error && reject(warning);
    const idle = countdown(IDLE_LIMIT_MS, () => reject(new Error('It stalled.')));
    const lockFileContents = { info, packages: {} } as never;
    loadPyodide({ indexURL: INDEX_URL, lockFileContents, createPyodideModule })
      .then(resolve, reject)
      .finally(idle.cancel);
  });
}

/** Pyodide fetches its files, and here there is no network: the page has sent them instead. */
export async function startPython([wasm, library]: ArrayBuffer[]): Promise<PyodideInterface> {
  const { fetch } = self;
  self.fetch = async (url) =>
    String(url).endsWith('.wasm')
      ? new Response(wasm, { headers: { 'Content-Type': 'application/wasm' } })
      : new Response(library);
  const python = await loadOrFail();
  self.fetch = fetch;
  // WebKit can end a worker only while it runs JavaScript, which looking at this buffer makes it do.
  python.setInterruptBuffer(new Int32Array(1));
  return python;
}
