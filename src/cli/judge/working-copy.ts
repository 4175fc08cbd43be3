// A solution runs in a copy of its folder. It finds the files that it reads there, and neither it
// nor an edited version of it overwrites the originals by writing to a relative path.
import { copyFileSync, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Submission } from './toolchain.ts';
import type { Workspace } from './workspace.ts';

const MOST_BYTES = 20_000_000;

/** Text between quotes, or after a `{folder}` in a template. */
const QUOTED = /(?<=["'`}])[^"'`{}\n]{1,200}(?=["'`])/g;

/** The files that the source names, whole or in pieces as in `join(here, "data", "input.txt")`. */
function namedFiles(source: string, folder: string): string[] {
  const folders = new Set([folder]);
  const files: string[] = [];
  for (const text of new Set(source.match(QUOTED))) {
    for (const path of [...folders].map((from) => join(from, text)).filter(existsSync)) {
      const stats = statSync(path);
      if (stats.isDirectory()) folders.add(path);
      else if (stats.isFile() && stats.size <= MOST_BYTES) files.push(path);
    }
  }
  return files;
}

/** Writes `code` as the reader's file in the copy, and gives its path. */
export function writeWorkingCopy(
  { source, folder, fileName = 'solution' }: Submission,
  code: string,
  workspace: Workspace,
): string {
  function placeFor(original: string): string {
    // The whole path is repeated, so that `../input.txt` stays inside the workspace.
    const path = workspace.path(join('files', original));
    mkdirSync(dirname(path), { recursive: true });
    return path;
  }
  const own = resolve(folder ?? '/', fileName);
  for (const file of folder ? namedFiles(source, resolve(folder)) : []) {
    if (file !== own) copyFileSync(file, placeFor(file));
  }
  const path = placeFor(own);
  writeFileSync(path, code);
  return path;
}
