import {
  currentCopy,
  deleteCopy,
  editsTo,
  isUnsaved,
  lastClearing,
  newKey,
  openLinkEdits,
  preferCopy,
  readCopies,
  readCopy,
  writeCopy,
  type Copy,
} from './draft-store.ts';

/** One editor's text in one tab. It overwrites no stored text but the one it last saw. */
export class Draft {
  readonly editorId: string;
  readonly #original: string;
  text: string;
  /** The code of the link on show. Edits to it are saved aside, so the reader's own draft stands. */
  link?: string;
  /** This tab's copy as it last read or wrote it. */
  #seen?: Copy;
  #editedHere = false;
  readonly #clearing = lastClearing();

  constructor(editorId: string, original: string) {
    this.editorId = editorId;
    this.#original = original;
    this.text = original;
    this.#open(openLinkEdits(editorId)?.link);
  }

  get fromLink(): boolean {
    return this.link !== undefined;
  }

  /** What a reset goes back to. */
  get unedited(): string {
    return this.link ?? this.#original;
  }

  /** Since this draft was opened, "Start over" has cleared all code. It must not be saved again. */
  get wasCleared(): boolean {
    return (lastClearing() ?? this.#clearing) !== this.#clearing;
  }

  get cannotSave(): boolean {
    return this.#seen !== undefined && isUnsaved(this.#seen.key);
  }

  /** What else is kept: another tab's text, and whatever was set aside. */
  get others(): Copy[] {
    return readCopies(this.editorId).filter(
      ({ text, aside }) => text !== this.text && (aside || !this.fromLink),
    );
  }

  edit(text: string): void {
    this.text = text;
    this.#editedHere = true;
    this.#write(Date.now());
  }

  /** Stores the text again if need be: storage may have been full, cleared, or reset elsewhere. */
  save(): void {
    if (this.#seen && (this.cannotSave || this.#fate() !== 'kept')) this.#write(this.#seen.savedAt);
  }

  /** After another tab's write: follows its typing, unless there is text typed here to keep. */
  sync(): void {
    if (this.wasCleared) return;
    if ((this.#editedHere && this.#seen) || this.#fate() === 'set aside') this.save();
    else this.#open(this.link);
  }

  openOwn(): void {
    this.#open(undefined);
  }

  /** Shows the reader's edits to this code, if they have made any. */
  openFromLink(code: string): void {
    this.#open(code);
  }

  /** Shows `text` and sets what it replaces aside: a reset, or its undoing. */
  replaceWith(text: string): void {
    if (this.#seen) {
      const { savedAt } = this.#seen;
      writeCopy({ key: this.#keyToWrite(), text: this.text, savedAt, aside: true });
    }
    // A copy of the same text is taken over, but never the reader's own draft for a link's sake.
    const editable = readCopies(this.editorId).filter(({ accepted }) => !accepted);
    this.#seen = editable.find(
      (copy) => copy.text === text && text !== this.unedited && (copy.aside || !this.fromLink),
    );
    this.edit(text);
  }

  /** Makes `text` the reader's own draft, even while a link is on show. */
  adopt(text: string): void {
    if (this.fromLink) this.openOwn();
    this.replaceWith(text);
  }

  /** Keeps text that the judge has accepted, whatever is typed over it. */
  keepAccepted(text: string): void {
    if (readCopies(this.editorId).some((copy) => copy.accepted && copy.text === text)) return;
    const key = newKey(this.editorId);
    writeCopy({ key, text, savedAt: Date.now(), aside: true, accepted: true });
  }

  #open(link: string | undefined): void {
    const copy = link === undefined ? currentCopy(this.editorId) : editsTo(this.editorId, link);
    this.link = link;
    this.text = copy?.text ?? this.unedited;
    this.#seen = copy && { ...copy, aside: this.fromLink };
    this.#editedHere = false;
    preferCopy(this.editorId, 'link', this.fromLink ? copy?.key : undefined);
    this.save();
  }

  /** What other tabs have done with this tab's copy. */
  #fate(): 'kept' | 'set aside' | 'taken' {
    const seen = this.#seen;
    const stored = seen && readCopy(seen.key);
    if (!stored || stored.text !== seen.text) return 'taken';
    if (stored.aside === seen.aside && stored.link === seen.link) return 'kept';
    return stored.aside && stored.link === undefined ? 'set aside' : 'taken';
  }

  #keyToWrite(): string {
    return this.#seen && this.#fate() !== 'taken' ? this.#seen.key : newKey(this.editorId);
  }

  #write(savedAt: number): void {
    const { editorId, text, link, fromLink } = this;
    const key = this.#keyToWrite();
    // The original is not stored, so a reader with no changes gets the site's later corrections.
    this.#seen = text === this.unedited ? undefined : { key, text, savedAt, aside: fromLink, link };
    if (this.#seen) writeCopy(this.#seen);
    else deleteCopy(key);
    preferCopy(editorId, fromLink ? 'link' : 'own', this.#seen?.key);
  }
}
