// What the page and a sandboxed worker say to each other.
import type { Failure, Returned, Row } from '../judge/types.ts';

export type Language = 'ts' | 'js' | 'py';

export interface Code {
  source: string;
  language: Language;
  /** The function to call. */
  name: string;
}

/** Characters of output kept from one run. */
export const MOST_PRINTED = 10_000;

export type Request =
  | { kind: 'start'; files: Blob[] }
  | { kind: 'run'; code: Code; rows: readonly Row[]; keepPrinted: boolean }
  | { kind: 'record'; code: Code; row: Row };

export interface Ending {
  value?: unknown;
  failure?: Failure;
  /** The worker is of no further use. */
  spent?: boolean;
}

/** Output and answers are sent as they come, so that they outlive a worker that never ends. */
export type Reply =
  | { kind: 'printed'; text: string }
  | { kind: 'returned'; value: Returned }
  | ({ kind: 'ended' } & Ending);
