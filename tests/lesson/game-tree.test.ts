import { expect, test } from 'vitest';
import { rules } from '../../solvers/games/stone-game-iii/rules.ts';
import { gameTree } from '../../src/lesson/game-tree.ts';

const treeOf = (row) => gameTree(rules(row), row);
const nodesOf = (node) => [node, ...node.children.flatMap(nodesOf)];

test('Alice’s boxes hold the largest value below them, and Bob’s the smallest', () => {
  const nodes = nodesOf(treeOf([1, 2, -1, -5]));
  const endings = nodes.filter(({ children }) => children.length === 0);
  expect(endings.map(({ finalLead }) => finalLead)).toEqual([3, -7, -5, 5, -1, 9, 7]);
  for (const { mover, finalLead, children } of nodes.filter((node) => !endings.includes(node))) {
    const below = children.map((child) => child.finalLead);
    expect(finalLead).toBe(mover === 'Alice' ? Math.max(...below) : Math.min(...below));
    expect(children.map(({ best }) => best)).toEqual(below.map((lead) => lead === finalLead));
  }
});

test('a tree too wide for a phone stops the build', () => {
  expect(() => treeOf([1, 2, 3, 4, 5])).toThrow(/more than 7 endings/);
});
