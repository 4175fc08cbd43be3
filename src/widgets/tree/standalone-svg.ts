import styles from './drawing.css?raw';
import type { Drawing } from './render.ts';
import { summarise } from '../../story/tree/words.ts';

/** The drawing as a file of its own, in the colours that it has now at `element`. */
export function standaloneSvg({ svg, diagram }: Drawing, element: Element): string {
  const theme = getComputedStyle(element);
  const resolve = (css: string): string =>
    css.replace(/var\((--[\w-]+)\)/g, (_, name: string) => theme.getPropertyValue(name));
  const head = `<title>${summarise(diagram)}</title><style>${resolve(styles)}</style>`;
  const background = resolve('<rect width="100%" height="100%" fill="var(--sg-page)"/>');
  return svg.replace('>', () => ` xmlns="http://www.w3.org/2000/svg">${head}${background}`);
}
