// Shows how far a run has got by toggling classes on a finished drawing.
import { groupBy } from '../../trace/group-by.ts';
import type { TreeNode } from '../../trace/types.ts';
import { boxOf, type Box, type Diagram } from './diagram.ts';
import { boxId } from './source.ts';
import { callText, describeBox } from './words.ts';

export function elementOf(root: Element, box: Box): SVGGElement | null {
  return root.querySelector(`[data-id="${boxId(box)}"]`);
}

/** The box of the call that is open at a step, if it is drawn. */
export function boxAt(diagram: Diagram, step: number): Box | undefined {
  const node = diagram.tree.nodeAt(step);
  return node && boxOf(diagram, node);
}

/** A title is both the accessible name and a tooltip that spells out a short label. */
function setTitle(element: Element, text: string): void {
  const title =
    element.querySelector('title') ??
    element.appendChild(element.ownerDocument.createElementNS(element.namespaceURI, 'title'));
  // Replacing the text's node would make the browser try every :has() above it again.
  if (!title.firstChild) title.append(text);
  else if (title.textContent !== text) title.firstChild.nodeValue = text;
}

/** Without a step, shows the whole run. */
export function showProgress(
  root: Element,
  diagram: Diagram,
  step = Infinity,
  hidden?: TreeNode,
): void {
  const { tree, boxes, links, folded } = diagram;
  const elements = groupBy(root.querySelectorAll('[data-id]'), (part) =>
    part.getAttribute('data-id'),
  );
  const running = step < Infinity;
  const current = running && boxAt(diagram, step);
  const secret = (folded && hidden?.repeats) || hidden;
  const isSettled = (node: TreeNode): boolean => node.call.end <= step && node !== secret;
  const toggle = (id: string, classes: Record<string, boolean>): void =>
    elements.get(id)?.forEach((part) => {
      for (const [name, on] of Object.entries(classes)) part.classList.toggle(name, on);
    });

  for (const box of boxes) {
    const { node } = box;
    const later = node.call.start > step;
    toggle(boxId(box), { later, unsettled: !isSettled(node), current: box === current });
    const name = isSettled(node)
      ? describeBox(box)
      : `${callText(box)}, ${later ? 'not called yet' : 'in progress'}`;
    const [element] = elements.get(boxId(box)) ?? [];
    if (element) setTitle(element, name);
    element?.setAttribute('aria-current', String(box === current));
  }
  for (const link of links) {
    const { from, to, node } = link;
    const { start, end } = node.call;
    // Two moves may lead to one state of a graph.
    const nth = from.links.filter((other) => other.to === to).indexOf(link);
    toggle(`L_${boxId(from)}_${boxId(to)}_${nth && nth + 1}`, {
      later: start > step,
      open: running && start <= step && step <= end,
      // The best line is known only when the root has its value.
      unsettled: !isSettled(tree.nodes[0]),
    });
  }
}
