// The text of every file in solvers/, for the build and the tests.
const sources = import.meta.glob<string>('../../solvers/**/*.{ts,py,cpp,java}', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** `path` is relative to solvers/: "minimax.ts". */
export function solverSource(path: string): string {
  const source = sources[`../../solvers/${path}`];
  if (source === undefined) throw new Error(`There is no listing solvers/${path}.`);
  return source;
}
