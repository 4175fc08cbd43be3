// Where each box and line of a tree goes as it folds into its graph. mermaid lays out both ends.
import type { TreeStory } from '../../story/story.ts';
import { diagramOf, type Box, type Diagram } from '../../story/tree/diagram.ts';
import { boxClasses, boxId } from '../../story/tree/source.ts';
import { range } from '../../story/cells.ts';
import { draw, drawAs, type Drawing } from './render.ts';

export type Point = [x: number, y: number];

export interface Folding {
  width: number;
  height: number;
  boxes: {
    classes: string[];
    /** Its outline and text as SVG, round the origin. */
    markup: string;
    /** The index of the box of its state's first call, which may be its own. */
    first: number;
    inTree: Point;
    inGraph: Point;
  }[];
  /** `bow` is how far to the side a line swings in the graph, to pass the boxes in its way. */
  links: { from: number; to: number; best: boolean; bow: number }[];
}

interface Placed {
  centre: Point;
  size: Point;
  markup: string;
}

const PHONE_WIDTH = 320;
const BOWS = [0, 15, -15, 30, -30, 45, -45, 60, -60];
const CLEARANCE = 4;

/** A label would be left behind as its line moves. */
function withoutMoves(diagram: Diagram): Diagram {
  return { ...diagram, links: diagram.links.map((link) => ({ ...link, move: undefined })) };
}

/** Finds a box in a drawing that is stretched to `room`. */
function placeIn(drawing: Drawing, room: Point, box: Box): Placed {
  const pattern = `data-id="${boxId(box)}" transform="translate\\((.*?),(.*?)\\)">(.*?</tspan></text>)</g>`;
  const [, x, y, markup] = new RegExp(pattern).exec(drawing.svg) as string[];
  const [, width, height] = /width="(.*?)" height="(.*?)"/.exec(markup) as string[];
  return {
    centre: [
      Math.round((Number(x) * room[0]) / drawing.width),
      Math.round((Number(y) * room[1]) / drawing.height),
    ],
    size: [Number(width), Number(height)],
    markup,
  };
}

/** The least bow with which a line stays in the room and touches no box but its own two. */
function bowBetween(from: Placed, to: Placed, boxes: Placed[], [width]: Point): number {
  const isIn = (point: number[], { centre, size }: Placed): boolean =>
    point.every((along, axis) => Math.abs(along - centre[axis]) < size[axis] / 2 + CLEARANCE);
  const others = boxes.filter((box) => !isIn(from.centre, box) && !isIn(to.centre, box));
  const isClear = (bow: number): boolean =>
    range(1, 40).every((sample) => {
      const share = sample / 40;
      const [x, y] = from.centre.map((start, axis) => start + (to.centre[axis] - start) * share);
      const bowed = x + 4 * bow * share * (1 - share);
      return bowed > 0 && bowed < width && !others.some((box) => isIn([bowed, y], box));
    });
  return BOWS.find(isClear) ?? 0;
}

export async function planFolding(
  story: TreeStory,
): Promise<{ diagram: Diagram; folding: Folding }> {
  const diagram = withoutMoves(diagramOf(story));
  const { boxes, links } = diagram;
  if (boxes.length < story.tree.totalCalls) {
    throw new Error(
      `A tree of ${story.tree.totalCalls} calls is too large to fold. Give a smaller input.`,
    );
  }
  const tree = await draw(diagram, { width: PHONE_WIDTH, upright: true });
  const graph = await drawAs(withoutMoves(diagramOf(story, { folded: true })), tree.layout);
  const room: Point = [Math.max(tree.width, graph.width), Math.max(tree.height, graph.height)];
  const firstOf = (box: Box): Box => boxes.find(({ node }) => node === box.node.repeats) ?? box;
  const inGraph = boxes.map((box) => placeIn(graph, room, firstOf(box)));
  const folding = {
    width: room[0],
    height: room[1],
    boxes: boxes.map((box, at) => {
      const { centre, markup } = placeIn(tree, room, box);
      const first = boxes.indexOf(firstOf(box));
      return {
        classes: boxClasses(box),
        markup,
        first,
        inTree: centre,
        inGraph: inGraph[at].centre,
      };
    }),
    links: links.map((link) => {
      const [from, to] = [boxes.indexOf(link.from), boxes.indexOf(link.to)];
      return {
        from,
        to,
        best: link.best,
        bow: bowBetween(inGraph[from], inGraph[to], inGraph, room),
      };
    }),
  };
  return { diagram, folding };
}
