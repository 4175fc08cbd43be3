// Which files a teacher means by a folder of submissions. A student is a file or a subfolder in it,
// and gets a row even if there is nothing to judge.
import { existsSync, readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import uniqBy from 'lodash/uniqBy.js';
import { languages, otherLanguages } from './languages.ts';

/** What archivers and tools leave behind, besides names that begin with a dot. */
const CLUTTER = new Set(['__MACOSX', '__pycache__', 'node_modules', 'site-packages', 'venv']);

/** A virtualenv can have any name, so it is known by these files. */
const VIRTUALENV_SIGNS = ['pyvenv.cfg', 'bin/activate', 'Scripts/activate'];
const VIRTUALENV_PARTS =
  /^(bin|etc|include|lib|lib64|local|man|scripts|share|pyvenv\.cfg|cachedir\.tag)$/i;

/** What students hand in instead of a file of code. */
const WRAPPED_WORK = /\.(ipynb|zip|rar|7z|tar|t?gz|jar|pdf|docx?|odt|rtf|pages|png|jpe?g|heic)$/i;
const PLAIN_TEXT = /^[^.]*$|\.txt$/i;

const MOST_NAMES_SHOWN = 3;

const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;

export interface Candidate {
  path: string;
  /** Why there is nothing here to judge. */
  reason?: string;
  /** The files beside it are other students'. */
  isAmongClassmates?: boolean;
}

export interface Found {
  candidates: Candidate[];
  /** Files that are not code, and links to folders. */
  skipped: string[];
}

/** Whether the file has the game's function in it. */
type IsSolution = (path: string) => boolean;

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Another language counts, as does Notepad's a.py.txt, so that its author gets a row which says why there is no verdict. */
function isCode(path: string): boolean {
  const extension = extname(path.replace(/\.txt$/i, '')).toLowerCase();
  return (extension in languages || extension in otherLanguages) && !isFolder(path);
}

function byName(a: Dirent, b: Dirent): number {
  // The collator takes 1 and 01 for the same.
  return inNaturalOrder(a.name, b.name) || (a.name < b.name ? -1 : 1);
}

function isVirtualenv(folder: string): boolean {
  return VIRTUALENV_SIGNS.some((sign) => existsSync(join(folder, sign)));
}

/** A student may have made a virtualenv in their own folder, so only its own parts are left out. */
function entriesOf(folder: string): Dirent[] {
  const hasVirtualenv = isVirtualenv(folder);
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && !CLUTTER.has(name))
    .filter(({ name }) => !(hasVirtualenv && VIRTUALENV_PARTS.test(name)))
    .filter(({ name }) => !existsSync(join(folder, name, 'conda-meta')))
    .sort(byName);
}

function withoutCode(path: string, files: readonly string[]): Candidate {
  const names = files.slice(0, MOST_NAMES_SHOWN).map((file) => basename(file));
  const more = files.length > names.length ? ' and other files' : '';
  const contents = files.length > 0 ? `, only ${names.join(', ')}${more}` : '';
  return { path, reason: `The folder ${path} has no code in it${contents}.` };
}

/** `isClass`: each entry of the folder is a different student's. */
function search(folder: string, isClass: boolean, isSolution: IsSolution): Found {
  const found: Found = { candidates: [], skipped: [] };
  let entries: Dirent[];
  try {
    entries = entriesOf(folder);
  } catch (error) {
    return { ...found, candidates: [{ path: folder, reason: (error as Error).message }] };
  }
  const isWork = (path: string): boolean =>
    WRAPPED_WORK.test(path) || (PLAIN_TEXT.test(basename(path)) && isSolution(path));
  // Deeper down, a folder with no code of its own may be a section of the class.
  const mayBeSection = !entries.some(({ name }) => isCode(join(folder, name)));

  for (const entry of entries) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) {
      // Unzipping often wraps the whole class in one more folder.
      const { candidates, skipped } = search(path, isClass && entries.length === 1, isSolution);
      const isStudent = isClass ? !isVirtualenv(path) : mayBeSection && skipped.some(isWork);
      const hasNothing = candidates.length === 0 && (isStudent || (isClass && skipped.length > 0));
      found.candidates.push(...(hasNothing ? [withoutCode(path, skipped)] : candidates));
      found.skipped.push(...(hasNothing ? [] : skipped));
    } else if (isCode(path)) {
      found.candidates.push({ path, isAmongClassmates: isClass });
    } else if (isClass && isFolder(path)) {
      // A link may loop, or lead to code that nobody meant to run.
      found.candidates.push({
        path,
        reason: `${path} is a link to a folder. To judge it, name it.`,
      });
    } else if (isClass && isWork(path)) {
      const reason = `${path} is not a file of code. Save the code in it as .py, .js, .ts, .cpp or .java.`;
      found.candidates.push({ path, reason });
    } else found.skipped.push(path);
  }
  return found;
}

/** The same for two ways of writing one path. A link to a file is a submission of its own. */
export function placeOf(path: string): string {
  const folder = dirname(path);
  return isFolder(folder) ? join(realpathSync(folder), basename(path)) : path;
}

/** In the order given, and by name within a folder. A file named twice is listed once. */
export function findFiles(paths: readonly string[], isSolution: IsSolution): Found {
  const all = paths.map((path): Found => {
    if (!isFolder(path)) return { candidates: [{ path, isAmongClassmates: true }], skipped: [] };
    const found = search(path, true, isSolution);
    if (found.candidates.length > 0) return found;
    return { ...found, candidates: [withoutCode(path, found.skipped)] };
  });
  const candidates = all.flatMap((found) => found.candidates);
  return {
    candidates: uniqBy(candidates, ({ path }) => placeOf(path)),
    skipped: all.flatMap(({ skipped }) => skipped),
  };
}
