export { recurrence, rules } from '../predict-the-winner/rules.ts';
