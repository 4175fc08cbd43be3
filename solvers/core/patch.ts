// A patch turns a listing into a wrong program. It is written for the TypeScript listing, and is
// written again only for a language that differs by more than spelling.

/**
 * From text in a listing to what replaces it, wherever it occurs. Either may span lines, and new
 * lines start at the indent of the old one. Text that is changed to itself is only shown as context.
 */
export type Changes = Readonly<Record<string, string>>;

export type PatchLanguage = 'ts' | 'py' | 'cpp' | 'java';

/** `null` is for a language in which the mistake cannot be made. */
export type Patch = { ts: Changes } & Partial<Record<PatchLanguage, Changes | null>>;

const EQUALITY = { '===': '==', '!==': '!=' };

const SPELLINGS: Record<PatchLanguage, Changes> = {
  ts: {},
  cpp: { ...EQUALITY, 'let ': 'int ', '-Infinity': 'INT_MIN', 'Math.': '' },
  java: { ...EQUALITY, 'let ': 'int ', '-Infinity': 'Integer.MIN_VALUE' },
  py: {
    ...EQUALITY,
    '-Infinity': '-inf',
    'Math.': '',
    '&&': 'and',
    ';': '',
    true: 'True',
    false: 'False',
  },
};

export function changesIn(patch: Patch, language: PatchLanguage): Changes | null {
  const own = patch[language];
  if (own !== undefined) return own;
  const respell = (text: string): string =>
    Object.entries(SPELLINGS[language]).reduce((all, [ts, its]) => all.replaceAll(ts, its), text);
  return Object.fromEntries(Object.entries(patch.ts).map((texts) => texts.map(respell)));
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** A comment could give a mistake away, or be false of the patched code. */
export function withoutComments(source: string): string {
  return source.replace(/^ *(\/\/|# ).*\n/gm, '');
}

function patternOf(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/\n */g, '\n *');
}

/** The listing with the changes made, and no comments. `write` may dress up each change. */
export function patched(
  listing: string,
  changes: Changes,
  write: (right: string, wrong: string) => string = (_, wrong) => wrong,
): string {
  const source = withoutComments(listing);
  const texts = Object.keys(changes);
  const missing = texts.find((text) => !new RegExp(patternOf(text)).test(source));
  if (missing !== undefined) throw new Error(`The listing does not hold "${missing}":\n${source}`);

  const anyText = new RegExp(texts.map((text) => `(${patternOf(text)})`).join('|'), 'g');
  return source.replace(anyText, (found, ...groups) => {
    const text = texts[groups.indexOf(found)];
    const lineStart = source.lastIndexOf('\n', groups[texts.length]) + 1;
    const indent = ' '.repeat(indentOf(source.slice(lineStart)));
    return write(text, changes[text]).replaceAll('\n', `\n${indent}`);
  });
}
