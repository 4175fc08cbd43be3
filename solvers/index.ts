// The package's public face.
export { InputError } from './input/check.ts';
export type { Play, Scores } from './core/line.ts';
export type { Span } from './core/picture.ts';
export { parseList } from './input/parse.ts';
export { bestPlay as bestPlayII, stoneGameII } from './games/stone-game-ii/fastest.ts';
export {
  bestPlay as bestPlayIII,
  stoneGameIII,
  type Winner,
} from './games/stone-game-iii/fastest.ts';
export { stoneGame } from './games/stone-game-i/fastest.ts';
export { bestPlay as bestPlayI, predictTheWinner } from './games/predict-the-winner/fastest.ts';
