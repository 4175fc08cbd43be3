import { cpp } from './cpp.ts';
import { java } from './java.ts';
import { javaScript, typeScript } from './javascript.ts';
import type { Language } from './language.ts';
import { python } from './python.ts';

/** By file extension. */
export const languages: Readonly<Record<string, Language | undefined>> = {
  '.ts': typeScript,
  '.mts': typeScript,
  '.js': javaScript,
  '.mjs': javaScript,
  '.cjs': javaScript,
  '.py': python,
  '.cpp': cpp,
  '.cc': cpp,
  '.cxx': cpp,
  '.java': java,
};

/** The rest of LeetCode's languages, to refuse by name. */
export const otherLanguages: Readonly<Record<string, string | undefined>> = {
  '.c': 'C',
  '.cs': 'C#',
  '.dart': 'Dart',
  '.erl': 'Erlang',
  '.ex': 'Elixir',
  '.go': 'Go',
  '.kt': 'Kotlin',
  '.php': 'PHP',
  '.rb': 'Ruby',
  '.rkt': 'Racket',
  '.rs': 'Rust',
  '.scala': 'Scala',
  '.swift': 'Swift',
};
