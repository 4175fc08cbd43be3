import type { Problem } from '../../../solvers/core/problem.ts';
import type { ScriptLanguage } from '../../languages/index.ts';

/** A block of code that a reader can edit. */
export interface Exercise {
  /** The block's id in the page. Drafts and links are filed under it, so it must never change. */
  id: string;
  problem: Problem;
  language: ScriptLanguage;
  original: string;
  /** For homework: the judge suggests no repair. */
  unaided?: boolean;
}
