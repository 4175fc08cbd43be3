// Adds a progress file to what the browser has. Nothing is changed or removed.
import { z } from 'astro/zod';
import { countOf } from '../../../solvers/core/format.ts';
import { InputError } from '../../../solvers/input/check.ts';
import { deleteCopy, isUnsaved, newKey, readCopies, writeCopy } from '../editor/draft-store.ts';
import { FORMAT, VERSION } from './export-file.ts';
import { setHomework } from './homework.ts';
import { announceMarks, storedMarks, storeMark } from './marks.ts';

/** More than a browser's storage can export. */
const MAX_MEGABYTES = 20;
const MAX_ENTRIES = 10_000;

const name = z.string().min(1).max(500);
const schema = z.object({
  version: z.literal(VERSION),
  done: z.array(z.object({ id: name, doneAt: z.int() })).max(MAX_ENTRIES),
  drafts: z
    .array(
      z.object({
        editor: name,
        text: z.string(),
        savedAt: z.number(),
        aside: z.boolean(),
        link: z.string().optional(),
        accepted: z.literal(true).optional(),
      }),
    )
    .max(MAX_ENTRIES),
  homework: z.array(name).max(MAX_ENTRIES).default([]),
});
type Contents = z.infer<typeof schema>;

interface Tally {
  marks: number;
  drafts: number;
  /** Of those drafts, the ones that gave way to a draft already here. */
  setAside: number;
  refused: number;
}

const NOT_PROGRESS = 'This is not a progress file. Choose one that “Export” saved.';
const WHERE_GAMES_ARE = 'Games from the Practice page are listed there, under “Go back to a game”.';

function parseJson(text: string): { format?: unknown; version?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    const isOurs = text.includes(`"${FORMAT}"`);
    throw new InputError(isOurs ? 'This progress file is damaged or cut short.' : NOT_PROGRESS);
  }
}

async function readContents(file: Blob): Promise<Contents> {
  if (file.size === 0) throw new InputError('This file is empty.');
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new InputError(
      `This file is too large: a progress file has at most ${MAX_MEGABYTES} MB.`,
    );
  }
  const json = parseJson(await file.text());
  if (json?.format !== FORMAT) throw new InputError(NOT_PROGRESS);
  if (typeof json.version === 'number' && json.version > VERSION) {
    throw new InputError('This file is from a newer version of the site. Reload, and try again.');
  }
  const { data, error } = schema.safeParse(json);
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new InputError(`This progress file is damaged at ${z.core.toDotPath(path)}. ${message}.`);
}

function addMarks(done: Contents['done'], tally: Tally): void {
  const known = storedMarks();
  for (const { id, doneAt } of done.filter(({ id }) => !known.has(id))) {
    if (storeMark(id, doneAt)) tally.marks++;
    else tally.refused++;
  }
}

function addDrafts(editor: string, drafts: Contents['drafts'], tally: Tally): void {
  const known = readCopies(editor);
  const hasOwnDraft = known.some(({ aside }) => !aside);
  for (const { text, savedAt, aside, link, accepted } of drafts) {
    // Text that is here only as an old version still comes back as the draft, if there is none.
    const isWantedAsDraft = !aside && !hasOwnDraft;
    const isKnown = known.some(
      (copy) => copy.text === text && copy.link === link && (copy.accepted || !accepted),
    );
    if (isKnown && !isWantedAsDraft) continue;

    const key = newKey(editor);
    writeCopy({ key, text, savedAt, aside: !isWantedAsDraft, link, accepted });
    if (isUnsaved(key)) {
      deleteCopy(key);
      tally.refused++;
      continue;
    }
    tally.drafts++;
    if (!aside && hasOwnDraft) tally.setAside++;
  }
}

function describe({ marks, drafts, setAside, refused }: Tally): string {
  const added = `Added ${countOf(marks, 'finished exercise')} and ${countOf(drafts, 'draft')}.`;
  if (refused > 0) {
    throw new InputError(
      `This browser’s storage is full or blocked, so keep the file. ${added} ` +
        `${countOf(refused, 'item')} could not be saved.`,
    );
  }
  if (marks + drafts === 0) return 'Everything in that file was already here.';
  if (setAside === 0) return added;
  return `${added} If an editor already had a draft, the imported one is under “Other versions”.`;
}

/** Says what it added. Throws an InputError for a file that it refuses, or cannot store whole. */
export async function importProgress(file: Blob): Promise<string> {
  const { done, drafts, homework } = await readContents(file);
  // First, so that storage cannot fill up between a game's draft and this flag.
  for (const game of homework) setHomework(game, true);
  const tally = { marks: 0, drafts: 0, setAside: 0, refused: 0 };
  addMarks(done, tally);
  for (const editor of new Set(drafts.map((draft) => draft.editor))) {
    const own = drafts.filter((draft) => draft.editor === editor);
    addDrafts(editor, own, tally);
  }
  announceMarks();
  const hasGames = drafts.some(({ editor }) => editor.startsWith('practice-from='));
  return hasGames ? `${describe(tally)} ${WHERE_GAMES_ARE}` : describe(tally);
}
