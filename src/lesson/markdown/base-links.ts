import { posix } from 'node:path';
import { defineMdastPlugin, type MdastPluginDefinition } from 'satteri';

/** Lets lessons link to /stone-game-ii/ wherever the site is served from. */
export function prefixLinks(base: string): MdastPluginDefinition {
  return defineMdastPlugin({
    name: 'prefix-links',
    link(node, context) {
      if (/^\/(?!\/)/.test(node.url))
        context.setField(node, 'url', posix.join('/', base, node.url));
    },
  });
}
