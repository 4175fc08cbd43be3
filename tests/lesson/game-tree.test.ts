import { expect, test } from 'vitest';
import { gameTree } from '../../src/lesson/game-tree.ts';
import { study } from '../../src/lesson/study.ts';
import { finalLead, moverOf } from '../../src/play/match.ts';

const treeOf = (game, ...args) => gameTree(study(game, ...args).match);
const nodesOf = (node) => [node, ...node.children.flatMap(nodesOf)];
const leadAt = ({ match }) => finalLead(match, 'Alice');

test('Alice’s boxes hold the largest value below them, and Bob’s the smallest', () => {
  const nodes = nodesOf(treeOf('stone-game-iii', [1, 2, -1, -5]));
  const endings = nodes.filter(({ children }) => children.length === 0);
  expect(endings.map(leadAt)).toEqual([3, -7, -5, 5, -1, 9, 7]);
  for (const node of nodes.filter((node) => !endings.includes(node))) {
    const below = node.children.map(leadAt);
    const chosen = moverOf(node.match) === 'Alice' ? Math.max(...below) : Math.min(...below);
    expect(leadAt(node)).toBe(chosen);
    expect(node.children.map(({ best }) => best)).toEqual(below.map((lead) => lead === chosen));
  }
});

test('where nothing scores, only a winning branch is best', () => {
  const { children } = treeOf('nim-game', 4);
  expect(children.map(({ best }) => best)).toEqual([false, false, false]);
  expect(children[0].children.map(({ best }) => best)).toEqual([false, false, true]);
});

test('a tree too wide for a phone stops the build', () => {
  expect(() => treeOf('stone-game-iii', [1, 2, 3, 4, 5])).toThrow(/more than 7 endings/);
});
