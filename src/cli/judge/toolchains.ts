import { languageWith, type LanguageId } from '../../languages/index.ts';
import { cpp } from './cpp.ts';
import { java } from './java.ts';
import { javaScript, typeScript } from './javascript.ts';
import type { Toolchain } from './toolchain.ts';
import { python } from './python.ts';

const TOOLCHAINS: Record<LanguageId, Toolchain> = {
  ts: typeScript,
  js: javaScript,
  py: python,
  cpp,
  java,
};

/** `extension` has its dot. */
export function toolchainFor(extension: string): Toolchain | undefined {
  const language = languageWith(extension);
  return language && TOOLCHAINS[language];
}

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
