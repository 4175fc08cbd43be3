import type { Mistake } from '../../core/mistake.ts';

/** Alice wins every official input, so no answer tells one mistake from another. */
const mistakes: Mistake[] = [];

export default mistakes;
