// The site's typefaces, all under the SIL Open Font License. Each is cut down as the site is built.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { posix } from 'node:path';

export interface Face {
  /** Its file's name on the site. */
  name: string;
  /** A file in an npm package. */
  source: string;
  /** CSS, to go in its @font-face rule. */
  descriptors: string;
  /** Fixes the axes of a variable font. */
  variationAxes?: Record<string, number>;
}

const SERIF = '@fontsource/source-serif-4/files/source-serif-4-latin';

export const SERIF_FACES = (
  [
    { name: 'serif', weight: 400, style: 'normal' },
    { name: 'serif-italic', weight: 400, style: 'italic' },
    { name: 'serif-bold', weight: 600, style: 'normal' },
  ] as const
).map((face) => ({
  ...face,
  source: `${SERIF}-${face.weight}-${face.style}.woff2`,
  descriptors: `font-family:"Lesson Serif";font-weight:${face.weight};font-style:${face.style}`,
}));

export const FACES: Face[] = [
  ...SERIF_FACES,
  {
    // Narrowed to half an em a character, so that a phone holds a listing's 56 columns.
    name: 'mono',
    source: '@fontsource-variable/inconsolata/files/inconsolata-latin-standard-normal.woff2',
    descriptors: 'font-family:"Lesson Mono";size-adjust:111%',
    variationAxes: { wdth: 90, wght: 440 },
  },
];

const PRINTABLE_ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));

/** Any other character comes from the reader's own fonts. */
export const CHARACTERS = `${PRINTABLE_ASCII.join('')}\u00a0‘’“”–—…·×−²³`;

export function readFace({ source }: Face): Promise<Buffer> {
  return readFile(createRequire(import.meta.url).resolve(source));
}

export function faceUrl({ name }: Face): string {
  return posix.join(import.meta.env.BASE_URL, 'fonts', `${name}.woff2`);
}

/** A face that comes late is left for the next page, so text never moves. */
export function faceRule(face: Face): string {
  return `@font-face{${face.descriptors};font-display:optional;src:url(${faceUrl(face)})}`;
}
