// How alike two lines of code are, though one was reformatted, renamed or translated.

const PIECE_LENGTH = 3;

function pieces(text: string): string[] {
  const padded = ` ${text.replace(/\b(const|let|Math\.|this\.|self\.)|[\s;:{_]/g, '')} `;
  return [...padded].map((_, at) => padded.slice(at, at + PIECE_LENGTH).toLowerCase());
}

/** Pieces of the line as written, and with its names blanked out. */
function features(code: string): Set<string> {
  const shape = code.replace(/\b(?!(?:const|let|if|for|while|return)\b)[a-z][\w.]*/gi, '#');
  return new Set([...pieces(code), ...pieces(shape)]);
}

/** From 0 for nothing in common to 1 for the same. */
export function likeness(one: string, other: string): number {
  const [ours, theirs] = [features(one), features(other)];
  const shared = [...ours].filter((feature) => theirs.has(feature));
  return (2 * shared.length) / (ours.size + theirs.size);
}
