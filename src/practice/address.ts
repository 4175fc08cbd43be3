// What the practice page's address asks for. It is a stored format: see docs/stored-formats.md.
import { excerpt, InputError } from '../../solvers/input/check.ts';
import { looksLikeRules, readFields } from '../../solvers/rules/fields.ts';
import { readRules, readWord } from '../../solvers/rules/read.ts';
import { spell, type Rules } from '../../solvers/rules/rules.ts';

const VIEWS = ['game', 'homework', 'sheet', 'make'] as const;

export const LARGEST_SEED = 999_999;

export interface Address {
  rules: Rules;
  view: (typeof VIEWS)[number];
  /** Chooses a sheet's positions. */
  seed: number;
}

export function queryFor(rules: Rules, view: Address['view'] = 'game', seed = 1): string {
  const extras = view === 'sheet' ? `&view=sheet&seed=${seed}` : `&view=${view}`;
  return `?${spell(rules)}${view === 'game' ? '' : extras}`;
}

function readSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LARGEST_SEED) return Number(text);
  throw new InputError(
    `"seed" cannot be "${excerpt(text)}". It must be a whole number from 0 to ${LARGEST_SEED}.`,
  );
}

/** Throws an InputError that names the field at fault. */
export function readAddress(text: string): Address {
  const fields = readFields(text);
  return {
    rules: readRules(text),
    view: readWord('view', fields.get('view') ?? 'game', VIEWS),
    seed: readSeed(fields.get('seed') ?? '1'),
  };
}

/** The part of an address that speaks of a game, if one does. A widget's link is no such part. */
export function gameIn({ search, hash }: { search: string; hash: string }): string | undefined {
  const isOfGame = (part: string): boolean =>
    looksLikeRules(part) && /^.(?!open=)(.*[&;])?(from|take|win|twist)\b/i.test(part);
  return [search, hash].find(isOfGame);
}
