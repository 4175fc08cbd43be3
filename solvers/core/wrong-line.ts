/** From text in a listing to what a mistake has in its place, wherever it occurs. */
export type Changes = Readonly<Record<string, string>>;

/** A mistake as an edit of one approach's listings. It is shown in the languages given here. */
export interface WrongLine {
  approach: string;
  changes: Partial<Record<'ts' | 'py' | 'cpp' | 'java', Changes>>;
}

/** The default export of a game folder's wrong-lines.ts, by the ids in its mistakes.ts. */
export type WrongLines = Readonly<Record<string, WrongLine | undefined>>;

/** For an edit that reads the same in every language. */
export function inAll(changes: Changes): WrongLine['changes'] {
  return { ts: changes, py: changes, cpp: changes, java: changes };
}
