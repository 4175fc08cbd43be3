// The legend and the text equivalent that go under every drawing.
import type { ComponentChildren, VNode } from 'preact';
import type { Box, Diagram } from '../../story/tree/diagram.ts';
import { cornerRadius } from './render.ts';
import { describeBox, describeLink } from '../../story/tree/words.ts';

function Swatch({ kind, children }: { kind: string; children: ComponentChildren }): VNode {
  return (
    <li data-swatch={kind}>
      <svg class="sg-tree-svg" width="20" height="16" aria-hidden="true">
        {kind === 'best' ? (
          <path class="edge best" d="M2,8H18" />
        ) : (
          <g class={`node ${kind}`}>
            <rect x="1" y="1" width="18" height="14" rx={cornerRadius(kind) / 2} />
          </g>
        )}
      </svg>
      {children}
    </li>
  );
}

function Calls({ box, folded }: { box: Box; folded: boolean }): VNode | null {
  if (box.links.length === 0) return null;
  return (
    <ul>
      {box.links.map((link) => (
        <li key={link.node.id}>
          {describeLink(link)}
          {!folded && <Calls box={link.to} folded={false} />}
        </li>
      ))}
    </ul>
  );
}

function howToRead({ boxes, links, boxKey, bitmask }: Diagram): string {
  const [{ node, arguments: shown }] = boxes;
  const call = `${node.call.name}(${shown.map(({ name }) => name).join(', ')})`;
  const { move, short } = links.find((link) => link.move) ?? {};
  const sets = bitmask ? ` The bitmask “${bitmask}” is written as the set that it stands for.` : '';
  const box = boxKey ?? `A box is a call ${call}, over its value.${sets}`;
  return move
    ? `${box} A line is a move: “${move.label.replaceAll(' ', '\u00a0')}”, or “${short}” for short.`
    : box;
}

interface Props {
  diagram: Diagram;
  /** False leaves the text equivalent out, while it would give an answer away. */
  withText?: boolean;
  /** The drawing turns into its graph with no new key, so tree.css picks the swatches. */
  folds?: boolean;
}

export function Key({ diagram, withText = true, folds = false }: Props): VNode {
  const { boxes, links, folded } = diagram;
  const has = (kind: Box['mover' | 'reuse']): boolean =>
    boxes.some(({ mover, reuse }) => mover === kind || reuse === kind);
  return (
    <div class="sg-tree-key" data-pagefind-ignore>
      <ul aria-label="Legend">
        {has('Alice') && <Swatch kind="alice">Alice to move</Swatch>}
        {has('Bob') && <Swatch kind="bob">Bob to move</Swatch>}
        {(folds || (folded && links.some(({ move }) => move))) && (
          <Swatch kind="either">Either player to move</Swatch>
        )}
        {boxes.some(({ over }) => over) && <Swatch kind="over">Game over</Swatch>}
        {has('repeat') && <Swatch kind="repeat">Repeat</Swatch>}
        {has('hit') && <Swatch kind="hit">↺ Memo hit</Swatch>}
        {links.some(({ best }) => best) && <Swatch kind="best">Best line</Swatch>}
        {boxes.some(({ more }) => more) && <li>▾ More calls below</li>}
        <li>{howToRead(diagram)}</li>
      </ul>
      {withText && (
        <details>
          <summary>Read the {folded ? 'graph' : 'tree'} as text</summary>
          <ul>
            {(folded ? boxes : boxes.slice(0, 1)).map((box) => (
              <li key={box.node.id}>
                {describeBox(box)}
                <Calls box={box} folded={folded} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
