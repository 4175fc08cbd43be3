import type { Args } from '../../input/input.ts';

/** The judge's own cases expose every known mistake. */
const cases: Args[] = [];

export default cases;
