import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { APIRoute, GetStaticPaths } from 'astro';
import subsetFont from 'subset-font';
import { CHARACTERS, FACES, type Face } from '../../site/fonts.ts';

export const getStaticPaths: GetStaticPaths = () =>
  FACES.map((face) => ({ params: { name: face.name }, props: { face } }));

export const GET: APIRoute<{ face: Face }> = async ({ props: { face } }) => {
  const whole = await readFile(createRequire(import.meta.url).resolve(face.source));
  const subset = await subsetFont(whole, CHARACTERS, {
    variationAxes: face.variationAxes,
    noLayoutClosure: true,
    // The copyright and the licence.
    preserveNameIds: [0, 13, 14],
  });
  return new Response(new Uint8Array(subset), { headers: { 'Content-Type': 'font/woff2' } });
};
