// Which files a teacher means by a folder of submissions.
import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import uniqBy from 'lodash/uniqBy.js';
import { languages, otherLanguages } from './languages.ts';

/** What archivers and tools leave behind, besides names that begin with a dot. */
const CLUTTER = new Set(['__MACOSX', '__pycache__', 'node_modules', 'venv']);

const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;

export interface Candidate {
  path: string;
  /** Why there is nothing here to judge. */
  fault?: string;
}

export interface Found {
  candidates: Candidate[];
  /** Files that are not code, and links to folders. */
  skipped: string[];
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Another language counts, as does Notepad's a.py.txt, so that its author gets a row which says why there is no verdict. */
function isCode(name: string): boolean {
  const extension = extname(name.replace(/\.txt$/i, '')).toLowerCase();
  return extension in languages || extension in otherLanguages;
}

function byName(a: Dirent, b: Dirent): number {
  // The collator takes 1 and 01 for the same.
  return inNaturalOrder(a.name, b.name) || (a.name < b.name ? -1 : 1);
}

function search(folder: string, found: Found): void {
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    found.candidates.push({ path: folder, fault: (error as Error).message });
    return;
  }
  for (const entry of entries.sort(byName)) {
    if (entry.name.startsWith('.') || CLUTTER.has(entry.name)) continue;
    const path = join(folder, entry.name);
    // A link to a folder is not followed: it may loop, or lead to code that nobody meant to run.
    if (entry.isDirectory()) search(path, found);
    else if (isCode(entry.name) && !isFolder(path)) found.candidates.push({ path });
    else found.skipped.push(path);
  }
}

/** The same for two ways of writing one path. A link to a file is a submission of its own. */
function placeOf(path: string): string {
  const folder = dirname(path);
  return isFolder(folder) ? join(realpathSync(folder), basename(path)) : path;
}

/** In the order given, and by name within a folder. A file named twice is listed once. */
export function findFiles(paths: readonly string[]): Found {
  const found: Found = { candidates: [], skipped: [] };
  for (const path of paths) {
    const before = found.candidates.length;
    if (isFolder(path)) search(path, found);
    else found.candidates.push({ path });
    if (found.candidates.length === before) {
      found.candidates.push({ path, fault: `The folder ${path} has no code in it.` });
    }
  }
  return { ...found, candidates: uniqBy(found.candidates, ({ path }) => placeOf(path)) };
}
