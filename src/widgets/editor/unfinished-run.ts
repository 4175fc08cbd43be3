// Where the sandbox shares the page's process, code that uses up the memory takes the tab with it.
// A flag that nobody lived to remove is then the only way to say what happened.
import { attempt } from '../shared/storage.ts';

const keyOf = (editorId: string): string => `stone-games:running:${editorId}`;

function readFlag(editorId: string): string | null | undefined {
  return attempt(() => sessionStorage.getItem(keyOf(editorId)));
}

/** Returns the function that removes the flag. Leaving the page in the usual way does so too. */
export function flagRun(editorId: string): () => void {
  const flag = String(Math.random());
  const unflag = (): void => {
    removeEventListener('pagehide', unflag);
    // A run that took over from this one has left a flag of its own.
    if (readFlag(editorId) === flag) sessionStorage.removeItem(keyOf(editorId));
  };
  attempt(() => sessionStorage.setItem(keyOf(editorId), flag));
  addEventListener('pagehide', unflag);
  return unflag;
}

export function diedInRun(editorId: string): boolean {
  const flag = readFlag(editorId);
  if (flag) sessionStorage.removeItem(keyOf(editorId));
  return Boolean(flag);
}
