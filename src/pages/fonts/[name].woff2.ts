import type { APIRoute, GetStaticPaths } from 'astro';
import subsetFont from 'subset-font';
import { CHARACTERS, FACES, readFace, type Face } from '../../site/fonts.ts';

export const getStaticPaths: GetStaticPaths = () =>
  FACES.map((face) => ({ params: { name: face.name }, props: { face } }));

export const GET: APIRoute<{ face: Face }> = async ({ props: { face } }) => {
  const subset = await subsetFont(await readFace(face), CHARACTERS, {
    variationAxes: face.variationAxes,
    noLayoutClosure: true,
    // The copyright and the licence.
    preserveNameIds: [0, 13, 14],
  });
  return new Response(new Uint8Array(subset), { headers: { 'Content-Type': 'font/woff2' } });
};
