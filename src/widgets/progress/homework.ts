// The games that were last opened as homework, each by the spelling of its rules. The way back to
// such a game must not lead to its solution.
import { attempt, removeStored, storedKeys } from '../shared/storage.ts';

const PREFIX = 'stone-games:homework:v1:';

export function homeworkGames(): string[] {
  return storedKeys(PREFIX).map((key) => key.slice(PREFIX.length));
}

export function setHomework(game: string, isHomework: boolean): void {
  const key = PREFIX + game;
  attempt(() => (isHomework ? localStorage.setItem(key, '1') : localStorage.removeItem(key)));
}

export function forgetHomework(): void {
  removeStored(PREFIX);
}
