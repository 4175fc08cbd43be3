// The text of every listing in solvers/, for the build and the tests.
const sources = import.meta.glob<string>('../../solvers/{primer,games}/**/*.{ts,py,cpp,java}', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** `path` is relative to solvers/games/, or starts with primer/: "primer/negamax.ts". */
export function solverSource(path: string): string {
  const file = path.startsWith('primer/') ? `solvers/${path}` : `solvers/games/${path}`;
  const source = sources[`../../${file}`];
  if (source === undefined) throw new Error(`There is no listing ${file}.`);
  return source;
}
