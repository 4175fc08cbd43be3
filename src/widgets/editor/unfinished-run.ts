// Where the sandbox shares the page's process, code that uses up the memory takes the tab with it.
// A mark that nobody lived to remove is then the only way to say what happened.
import { attempt } from '../shared/storage.ts';

const keyOf = (editorId: string): string => `stone-games:running:${editorId}`;

function readMark(editorId: string): string | null | undefined {
  return attempt(() => sessionStorage.getItem(keyOf(editorId)));
}

/** Returns the function that removes the mark. Leaving the page in the usual way does so too. */
export function markRun(editorId: string): () => void {
  const mark = String(Math.random());
  const unmark = (): void => {
    removeEventListener('pagehide', unmark);
    // A run that took over from this one has left a mark of its own.
    if (readMark(editorId) === mark) sessionStorage.removeItem(keyOf(editorId));
  };
  attempt(() => sessionStorage.setItem(keyOf(editorId), mark));
  addEventListener('pagehide', unmark);
  return unmark;
}

export function diedInRun(editorId: string): boolean {
  const mark = readMark(editorId);
  if (mark) sessionStorage.removeItem(keyOf(editorId));
  return Boolean(mark);
}
