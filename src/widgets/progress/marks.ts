// What the reader has done. The format is in docs/stored-formats.md: each mark has a key of its
// own, so two tabs cannot overwrite each other's.
import { attempt, removeStored, storedKeys } from '../shared/storage.ts';

const PREFIX = 'stone-games:done:v1:';
const CHANGE_EVENT = 'stone-games:marks';

/** When each task was last done, in milliseconds since 1970, by the task's id. */
export type Marks = ReadonlyMap<string, number>;

/** Marks that the browser refused to store. They are kept until the page closes. */
const unsaved = new Map<string, number>();

export function storedMarks(): Marks {
  return new Map(
    storedKeys(PREFIX).map((key) => {
      const doneAt = Number(localStorage.getItem(key));
      return [key.slice(PREFIX.length), Number.isSafeInteger(doneAt) ? doneAt : 0];
    }),
  );
}

export function readMarks(): Marks {
  return new Map([...storedMarks(), ...unsaved]);
}

/** False if the browser refuses it. No listener hears of it until `announceMarks`. */
export function storeMark(id: string, doneAt: number): boolean {
  const isStored = attempt(() => {
    localStorage.setItem(PREFIX + id, String(doneAt));
    return true;
  });
  return isStored ?? false;
}

export function announceMarks(): void {
  dispatchEvent(new Event(CHANGE_EVENT));
}

export function markDone(id: string): void {
  const now = Date.now();
  if (storeMark(id, now)) unsaved.delete(id);
  else unsaved.set(id, now);
  announceMarks();
}

export function forgetMarks(): void {
  unsaved.clear();
  removeStored(PREFIX);
  announceMarks();
}

/** Calls `listener` now, and after a change in any tab. Gives a way to stop. */
export function onMarksChanged(listener: (marks: Marks) => void): () => void {
  const tell = (): void => listener(readMarks());
  // A page that comes back from the browser's history has missed the storage events.
  const events = [CHANGE_EVENT, 'storage', 'pageshow'];
  events.forEach((name) => addEventListener(name, tell));
  tell();
  return () => events.forEach((name) => removeEventListener(name, tell));
}
