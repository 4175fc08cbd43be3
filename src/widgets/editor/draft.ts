import {
  currentCopy,
  deleteCopy,
  isUnsaved,
  newKey,
  preferCopy,
  readCopies,
  readCopy,
  writeCopy,
  type Copy,
} from './draft-store.ts';

/** One editor's text in one tab. It overwrites no stored text but the one it last saw. */
export class Draft {
  readonly editorId: string;
  readonly original: string;
  text: string;
  /** The text came in a link. Edits to it are saved aside, so the reader's own draft stands. */
  fromLink = false;
  /** This tab's copy as it last read or wrote it. */
  #seen?: Copy;
  #editedHere = false;

  constructor(editorId: string, original: string) {
    this.editorId = editorId;
    this.original = original;
    this.text = original;
    this.openOwn();
  }

  get cannotSave(): boolean {
    return this.#seen !== undefined && isUnsaved(this.#seen.key);
  }

  /** What else is kept: another tab's text, and whatever was set aside. */
  get others(): Copy[] {
    return readCopies(this.editorId).filter(({ text }) => text !== this.text);
  }

  edit(text: string): void {
    this.text = text;
    this.#editedHere = true;
    this.#write(this.fromLink, Date.now());
  }

  /** Stores the text again if it is not there: storage may have been full, or cleared. */
  save(): void {
    if (this.#seen && (this.cannotSave || !this.#ownsCopy())) this.#write(this.fromLink);
  }

  /** After another tab's write: follows that tab, unless there is text typed here to keep. */
  sync(): void {
    if (this.#editedHere) this.save();
    else if (!this.fromLink) this.openOwn();
  }

  openOwn(): void {
    this.#show(currentCopy(this.editorId), false);
  }

  openFromLink(text: string): void {
    this.#show(undefined, true);
    this.text = text;
  }

  /** Makes `text` the draft and sets the draft it replaces aside: a reset, or its undoing. */
  replaceWith(text: string): void {
    if (this.fromLink) this.openOwn();
    if (this.#seen) this.#write(true);
    const twin = readCopies(this.editorId).find((copy) => copy.aside && copy.text === text);
    this.#show(twin, false);
    this.edit(text);
  }

  #show(copy: Copy | undefined, fromLink: boolean): void {
    this.#seen = copy;
    this.#editedHere = false;
    this.fromLink = fromLink;
    this.text = copy?.text ?? this.original;
  }

  #ownsCopy(): boolean {
    const stored = this.#seen && readCopy(this.#seen.key);
    return stored !== undefined && stored.text === this.#seen?.text;
  }

  #write(aside: boolean, savedAt: number = this.#seen?.savedAt ?? Date.now()): void {
    const key = this.#seen && this.#ownsCopy() ? this.#seen.key : newKey(this.editorId);
    // The original is not stored, so a reader with no changes gets the site's later corrections.
    if (this.text === this.original) {
      this.#seen = undefined;
      return deleteCopy(key);
    }
    this.#seen = { key, text: this.text, savedAt, aside };
    writeCopy(this.#seen);
    if (!aside) preferCopy(this.editorId, key);
  }
}
