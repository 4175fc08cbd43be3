// The text of every listing in solvers/, for the build and the tests.
const sources = import.meta.glob<string>(
  '../../solvers/{primer,games/*/listings}/**/*.{ts,py,cpp,java}',
  {
    eager: true,
    query: '?raw',
    import: 'default',
  },
);

/** `path` is a game's slug, or "primer", and then the file: "nim/xor.py", "primer/negamax.ts". */
export function solverSource(path: string): string {
  const file = path.startsWith('primer/')
    ? `solvers/${path}`
    : `solvers/games/${path.replace('/', '/listings/')}`;
  const source = sources[`../../${file}`];
  if (source === undefined) throw new Error(`There is no listing ${file}.`);
  return source;
}
