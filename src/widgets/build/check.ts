// Decides whether lines are in a right order, without running them.
//
// An order is right exactly when each line stays in its own block, a return stays last, and every
// name that a line reads was written by the same lines as in the listing. Rules that are not about
// a variable's value are given as names too: see src/lesson/build/effects.ts.
// tests/lesson/build-solution.test.ts holds this to what the real code does, in every language.

export interface Effects {
  reads: string[];
  /** Names that get a new value, whatever they held. */
  sets: string[];
  /** Names that keep something of what they held. */
  updates: string[];
}

export interface Statement extends Effects {
  /** What it is directly inside, to follow "inside": "the loop over k". */
  block: string;
  depth: number;
  kind: 'loop' | 'return' | 'other';
  isGap: boolean;
}

/** A line on offer: a statement of the listing, or a known mistake's version of it. */
export interface Piece {
  statement: number;
  mistake?: string;
}

export interface Puzzle {
  /** In the listing's order. */
  statements: Statement[];
  pieces: Piece[];
}

export interface Fault {
  gap: number;
  /** Code is between backticks. */
  reason: string;
}

/** For each name, the statements whose writes it holds. */
type Writers = Record<string, number[] | undefined>;

function after(writers: Writers, { sets, updates }: Statement, at: number): Writers {
  const next = { ...writers };
  for (const name of sets) next[name] = [at];
  for (const name of updates) next[name] = [...(next[name] ?? []), at];
  return next;
}

/** To follow "This line". */
function badRead(name: string, found: number[] = [], needed: number[] = []): string | undefined {
  const hasExtra = found.some((writer) => !needed.includes(writer));
  if (!hasExtra && found.length === needed.length) return undefined;
  const [variable, aspect] = name.split(' ');
  if (aspect === 'checked')
    return `calls \`${variable}\`, so the checks that can skip that call must come first.`;
  if (aspect === 'in-range')
    return `uses \`${variable}\` as an index, so the check for the end of the row must come first.`;
  if (aspect === 'declared') return `uses \`${variable}\`, which is not declared yet.`;
  if (found.length === 0) return `uses \`${variable}\`, which has no value yet.`;
  if (hasExtra) return `uses \`${variable}\`, which does not have the right value here.`;
  return `uses \`${variable}\`, but another line has to update it first.`;
}

function badPlace(statement: Statement, place: Statement): string | undefined {
  if (statement.depth > place.depth) return `belongs inside ${statement.block}.`;
  if (statement.block !== place.block) return `does not belong inside ${place.block}.`;
  if (statement.kind === 'return' && statement !== place)
    return 'returns, so the lines after it would never run.';
  return undefined;
}

export function gapsOf({ statements }: Puzzle): Statement[] {
  return statements.filter(({ isGap }) => isGap);
}

/** A gap that opens a block takes only a loop, and no other gap does. */
export function fits(puzzle: Puzzle, piece: number, gap: number): boolean {
  const { kind } = puzzle.statements[puzzle.pieces[piece].statement];
  return (kind === 'loop') === (gapsOf(puzzle)[gap].kind === 'loop');
}

/** `placed` has a piece for each gap, or for the first few. */
export function firstFault(
  { statements, pieces }: Puzzle,
  placed: readonly number[],
): Fault | undefined {
  let writers: Writers = {};
  const needed = statements.map((statement, at) => {
    const before = writers;
    writers = after(writers, statement, at);
    return before;
  });

  writers = {};
  let gap = -1;
  for (const [at, place] of statements.entries()) {
    if (place.isGap && ++gap === placed.length) break;
    const piece: Piece = place.isGap ? pieces[placed[gap]] : { statement: at };
    if (piece.mistake) return { gap, reason: `This line makes a common mistake: ${piece.mistake}` };
    const statement = statements[piece.statement];
    const problem =
      statement.reads
        .map((name) => badRead(name, writers[name], needed[piece.statement][name]))
        .find(Boolean) ?? badPlace(statement, place);
    if (problem)
      return { gap, reason: `${place.isGap ? 'This line' : 'The code after this gap'} ${problem}` };
    writers = after(writers, statement, piece.statement);
  }
  return undefined;
}
