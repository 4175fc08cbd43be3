// The format is in docs/stored-formats.md. Each copy of a draft has a key of its own, so two tabs
// never have to agree on one value, and a record that this release cannot read is left alone.
const DRAFT_VERSION = 1;
const PREFIX = 'stone-games:draft:';

export interface Copy {
  key: string;
  text: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** Kept, but not what the editor opens with: the text before a reset, say. */
  aside: boolean;
  /** For edits to code from a link: that code. */
  link?: string;
  /** The judge accepted it. Such a copy is aside, and is never edited. */
  accepted?: true;
}

/** Copies that the browser refused to store. They last as long as the page. */
const unsaved = new Map<string, Copy>();

/** Blocked storage throws at any use, and full storage at a write. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function prefixOf(editorId: string): string {
  return `${PREFIX}${editorId}:`;
}

export function editorOf(key: string): string {
  return key.slice(PREFIX.length, key.lastIndexOf(':'));
}

export function newKey(editorId: string): string {
  return prefixOf(editorId) + Math.random().toString(36).slice(2);
}

export function readCopy(key: string): Copy | undefined {
  if (unsaved.has(key)) return unsaved.get(key);
  const { version, text, savedAt, aside, link, accepted } =
    attempt(() => JSON.parse(localStorage.getItem(key) ?? '')) ?? {};
  if (version !== DRAFT_VERSION || typeof text !== 'string') return undefined;
  return {
    key,
    text,
    savedAt: Number(savedAt) || 0,
    aside: aside === true,
    link: typeof link === 'string' ? link : undefined,
    accepted: accepted === true || undefined,
  };
}

/** Newest first. */
function copiesUnder(prefix: string): Copy[] {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
  return [...keys]
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => readCopy(key) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

export function readCopies(editorId: string): Copy[] {
  return copiesUnder(prefixOf(editorId));
}

export function readEveryCopy(): Copy[] {
  return copiesUnder(PREFIX);
}

export function writeCopy(copy: Copy): void {
  const { key, ...fields } = copy;
  unsaved.set(key, copy);
  attempt(() => {
    localStorage.setItem(key, JSON.stringify({ version: DRAFT_VERSION, ...fields }));
    unsaved.delete(key);
  });
}

export function deleteCopy(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(key));
}

export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}

/** A tab remembers which copy is its own draft, and which edits to a link it has on show. */
type Slot = 'own' | 'link';
const NO_COPY = 'none';

function slotKey(editorId: string, slot: Slot): string {
  return prefixOf(editorId) + (slot === 'own' ? '' : slot);
}

/** Has this tab open the same copy after a reload, or none, whatever another tab saves. */
export function preferCopy(editorId: string, slot: Slot, key: string = NO_COPY): void {
  attempt(() => sessionStorage.setItem(slotKey(editorId, slot), key));
}

function preferredKey(editorId: string, slot: Slot): string | null | undefined {
  return attempt(() => sessionStorage.getItem(slotKey(editorId, slot)));
}

/** The reader's own draft. This tab's counts even if another tab has set it aside. */
export function currentCopy(editorId: string): Copy | undefined {
  const preferred = preferredKey(editorId, 'own');
  if (preferred === NO_COPY) return undefined;
  const copies = readCopies(editorId).filter(({ link }) => link === undefined);
  return copies.find(({ key }) => key === preferred) ?? copies.find(({ aside }) => !aside);
}

/** The edits to a link that this tab last had on show. */
export function openLinkEdits(editorId: string): Copy | undefined {
  return readCopy(preferredKey(editorId, 'link') ?? NO_COPY);
}

/** The reader's edits to a link's code: this tab's, or else the newest. */
export function editsTo(editorId: string, code: string): Copy | undefined {
  return [openLinkEdits(editorId), ...readCopies(editorId)].find((copy) => copy?.link === code);
}
