import { cpp } from './cpp.ts';
import { java } from './java.ts';
import { javaScript, typeScript } from './javascript.ts';
import type { Language } from './language.ts';
import { python } from './python.ts';

/** By file extension. */
export const languages: Readonly<Record<string, Language | undefined>> = {
  '.ts': typeScript,
  '.js': javaScript,
  '.mjs': javaScript,
  '.cjs': javaScript,
  '.py': python,
  '.cpp': cpp,
  '.cc': cpp,
  '.java': java,
};
