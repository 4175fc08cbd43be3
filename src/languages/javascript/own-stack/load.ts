import { loadScript, type Load } from '../load.ts';
import { mostFrames } from './depth.ts';
import { addLibrary } from './library.ts';
import { rewriteForOwnStack, STACK } from './rewrite.ts';
import { OwnStack } from './stack.ts';

/** As `loadScript`, but slower, and with room to recurse down the largest input. */
export const loadOnOwnStack: Load = (script, name, globals) => {
  const stack = new OwnStack(/\btry\b/.test(script));
  addLibrary(stack);
  stack.mostFrames = mostFrames();
  const solve = loadScript(rewriteForOwnStack(script), name, { ...globals, [STACK]: stack });
  return (...args) => {
    stack.mostFrames = mostFrames(args);
    return solve(...args);
  };
};
