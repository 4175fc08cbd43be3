import type { Args } from '../../input/input.ts';

/** The judge's own cases, with the slow mistakes' long inputs, expose every known mistake. */
const hardInputs: Args[] = [];

export default hardInputs;
