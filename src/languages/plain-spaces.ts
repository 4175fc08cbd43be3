/** Every Unicode space, such as the no-break space that a web page or a word processor indents with. */
const SPACES = /\p{Zs}/gu;

/** A soft hyphen, the zero-width space and word joiner, direction marks, and a byte order mark. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

/** Pasted code as it looks on the screen. Every line keeps its number. */
export function withPlainSpaces(source: string): string {
  return source.replace(SPACES, ' ').replace(INVISIBLE, '');
}
