// The package's public face.
export { InputError } from './check.ts';
export type { Play, Scores, Span } from './game.ts';
export { parseList } from './input.ts';
export { bestPlay as bestPlayII, stoneGameII } from './stone-game-ii/fastest.ts';
export { bestPlay as bestPlayIII, stoneGameIII, type Winner } from './stone-game-iii/fastest.ts';
export { stoneGame } from './stone-game-i/fastest.ts';
export { bestPlay as bestPlayI, predictTheWinner } from './predict-the-winner/fastest.ts';
