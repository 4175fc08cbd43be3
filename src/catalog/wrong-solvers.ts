// The judge's wrong solvers, made by patching the TypeScript listings. This file makes them as it
// runs, for the tests and a checkout's command. The site and the package have no listings to read,
// so their builds replace it with its results: see scripts/wrong-solvers.ts and build-package.mjs.
// eslint-disable-next-line no-restricted-imports -- no browser gets this file
import { readFileSync } from 'node:fs';
import { transform } from 'sucrase';
import type { KnownMistake, Solve } from '../../solvers/core/mistake.ts';
import { patched } from '../../solvers/core/patch.ts';
import { loadProblem } from './load.ts';

/** An expression that gives, for each mistake of the game, its solver and then its variants'. */
export async function wrongSolversCode(
  slug: string,
  checkout: URL = new URL('../../', import.meta.url),
): Promise<string> {
  const mistakes: KnownMistake[] = (await import(`../../solvers/games/${slug}/mistakes.ts`))
    .default;
  const { name } = (await loadProblem(slug)).signature;
  const solver = (source: string): string =>
    `(() => {${source.replaceAll('export ', '')}return ${name};})()`;
  const lists = mistakes.map(({ approach, patch, variants = [] }) => {
    const file = new URL(`solvers/games/${slug}/listings/${approach}.ts`, checkout);
    const listing = readFileSync(file, 'utf8');
    const versions = [patch.ts, ...variants.map(({ changes }) => changes)];
    return `[${versions.map((changes) => solver(patched(listing, changes)))}]`;
  });
  return transform(`[${lists}]`, { transforms: ['typescript'], disableESTransforms: true }).code;
}

export async function loadWrongSolvers(slug: string): Promise<Solve[][]> {
  return new Function(`return ${await wrongSolversCode(slug)}`)();
}
