// The progress file, whose format is in docs/stored-formats.md.
import { editorOf, readEveryCopy } from '../editor/draft-store.ts';
import { homeworkGames } from './homework.ts';
import { readMarks } from './marks.ts';

export const FORMAT = 'stone-games-progress';
export const VERSION = 1;

export function exportProgress(): string {
  const done = [...readMarks()].map(([id, doneAt]) => ({ id, doneAt }));
  const drafts = readEveryCopy().map(({ key, ...copy }) => ({ editor: editorOf(key), ...copy }));
  const games = homeworkGames();
  const homework = games.length > 0 ? games : undefined;
  return `${JSON.stringify({ format: FORMAT, version: VERSION, done, drafts, homework }, null, 2)}\n`;
}
