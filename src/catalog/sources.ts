// The text of every file in solvers/, for the build and the tests.
const sources = import.meta.glob<string>('../../solvers/{core,games}/**/*.{ts,py,cpp,java}', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** `path` is relative to solvers/games/, or starts with core/: "core/minimax.ts". */
export function solverSource(path: string): string {
  const file = path.startsWith('core/') ? `solvers/${path}` : `solvers/games/${path}`;
  const source = sources[`../../${file}`];
  if (source === undefined) throw new Error(`There is no listing ${file}.`);
  return source;
}
