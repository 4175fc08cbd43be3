// Where each box and line of a tree goes as it folds into its graph. mermaid lays out both ends.
import type { TreeStory } from '../../story/story.ts';
import { diagramOf, type Box, type Diagram } from '../../story/tree/diagram.ts';
import { boxClasses, boxId } from '../../story/tree/source.ts';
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
  /** `bends` are the points that the line passes through in the graph. */
  links: { from: number; to: number; best: boolean; bends: Point[] }[];
}

const PHONE_WIDTH = 320;

/** A label would be left behind as its line moves. */
function withoutMoves(diagram: Diagram): Diagram {
  return { ...diagram, links: diagram.links.map((link) => ({ ...link, move: undefined })) };
}

/** Reads a drawing, stretched to the size that the tree and the graph share. */
function geometryOf(
  { svg, width, height }: Drawing,
  size: Pick<Folding, 'width' | 'height'>,
): {
  box(box: Box): { centre: Point; markup: string };
  bends(from: Box, to: Box): Point[];
} {
  const find = (pattern: string): string[] => new RegExp(pattern).exec(svg)?.slice(1) ?? [];
  const pointsIn = (text: string): Point[] =>
    [...text.matchAll(/([-\d.]+),([-\d.]+)/g)].map(([, x, y]) => [
      Math.round((Number(x) * size.width) / width),
      Math.round((Number(y) * size.height) / height),
    ]);
  return {
    box(box) {
      const [place, markup] = find(`data-id="${boxId(box)}" transform="(.*?)">(.*?)</g>`);
      return { centre: pointsIn(place)[0], markup };
    },
    bends(from, to) {
      const [path] = find(`data-id="L_${boxId(from)}_${boxId(to)}_0"><path d="(.*?)"`);
      return pointsIn(path).slice(1, -1);
    },
  };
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
  const size = {
    width: Math.max(tree.width, graph.width),
    height: Math.max(tree.height, graph.height),
  };
  const [inTree, inGraph] = [geometryOf(tree, size), geometryOf(graph, size)];
  const firstOf = (box: Box): Box => boxes.find(({ node }) => node === box.node.repeats) ?? box;
  const folding = {
    ...size,
    boxes: boxes.map((box) => ({
      classes: boxClasses(box),
      markup: inTree.box(box).markup,
      first: boxes.indexOf(firstOf(box)),
      inTree: inTree.box(box).centre,
      inGraph: inGraph.box(firstOf(box)).centre,
    })),
    links: links.map(({ from, to, best }) => ({
      from: boxes.indexOf(from),
      to: boxes.indexOf(to),
      best,
      bends: inGraph.bends(firstOf(from), firstOf(to)),
    })),
  };
  return { diagram, folding };
}
