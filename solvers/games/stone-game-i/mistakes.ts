import type { KnownMistake } from '../../core/mistake.ts';

/** Alice wins every official input, so no answer tells one mistake from another. */
const mistakes: KnownMistake[] = [];

export default mistakes;
