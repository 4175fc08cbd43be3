// Games are found by reading solvers/, so a new folder needs no edit here.
import { existsSync, readdirSync } from 'node:fs';
import { extname } from 'node:path';
import { Argument } from 'commander';
import { InputError } from '../../solvers/input/check.ts';
import type { Problem } from '../../solvers/core/problem.ts';

const SOLVERS = new URL('../../solvers/games/', import.meta.url);

/** `name` has no extension, which is .ts in a checkout and .js in the package. */
function moduleUrl(slug: string, name: string): URL {
  return new URL(`${slug}/${name}${extname(import.meta.url)}`, SOLVERS);
}

export function gameHas(slug: string, name: string): boolean {
  return existsSync(moduleUrl(slug, name));
}

/** Imports a module from a game's folder: `importFromGame(problem.slug, 'mistakes')`. */
export function importFromGame<Module>(slug: string, name: string): Promise<Module> {
  return import(/* @vite-ignore */ moduleUrl(slug, name).href);
}

export const games: Problem[] = await Promise.all(
  readdirSync(SOLVERS)
    .filter((slug) => gameHas(slug, 'problem'))
    .map(async (slug) => (await importFromGame<{ default: Problem }>(slug, 'problem')).default),
);

const choices = games.map(({ id, leetcode }) => (leetcode ? `${id} (${leetcode})` : id)).join(', ');

function findGame(name: string): Problem {
  const game = games.find(({ id, leetcode, slug }) =>
    [id, leetcode?.toString(), slug].includes(name.toLowerCase()),
  );
  if (!game) throw new InputError(`There is no game "${name}". Choose from: ${choices}.`);
  return game;
}

/** The `<game>` argument of a subcommand. Its action receives the Problem. */
export function gameArgument(): Argument {
  return new Argument('<game>', `a name or LeetCode number: ${choices}`).argParser(findGame);
}
