export { rules } from '../predict-the-winner/rules.ts';
