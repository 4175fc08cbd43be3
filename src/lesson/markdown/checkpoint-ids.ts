import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { defineMdastPlugin, type MdastNode, type MdastPluginDefinition } from 'satteri';

type Tag = Extract<MdastNode, { type: 'mdxJsxFlowElement' | 'mdxJsxTextElement' }>;

/** Every tag at or below a node, in the page's order. */
export function tagsIn(node: Readonly<MdastNode>): Readonly<Tag>[] {
  const below = 'children' in node ? node.children.flatMap(tagsIn) : [];
  const isTag = node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';
  return isTag ? [node, ...below] : below;
}

/** An attribute's text, or the source of its expression. */
export function attributeOf(tag: Readonly<Tag>, name: string): string | undefined {
  const value = tag.attributes.find((given) => 'name' in given && given.name === name)?.value;
  return typeof value === 'string' ? value : value?.value;
}

/** Made of how the answer and the choices are computed, so no word and no position changes it. */
export function checkpointId(page: string, checkpoint: Readonly<Tag>): string {
  const given = attributeOf(checkpoint, 'id');
  if (given) return `checkpoint-${page}-${given}`;
  const sourceOf = (tag: Readonly<Tag>, name: string): string | undefined =>
    attributeOf(tag, name)?.replace(/\s/g, '');
  const choices = tagsIn(checkpoint).filter(({ name }) => name === 'Choice');
  const values = choices.map((choice) => sourceOf(choice, 'value')).sort();
  const hash = createHash('sha256').update(
    JSON.stringify([sourceOf(checkpoint, 'answer'), values]),
  );
  return `checkpoint-${page}-${hash.digest('hex').slice(0, 8)}`;
}

/** Tells each <Checkpoint> the id under which a reader's progress is stored. */
export const nameCheckpoints: MdastPluginDefinition = defineMdastPlugin({
  name: 'name-checkpoints',
  mdxJsxFlowElement(tag, { fileURL }) {
    if (tag.name !== 'Checkpoint') return undefined;
    const value = checkpointId(basename(fileURL?.pathname ?? '', '.mdx'), tag);
    const attributes = [
      ...tag.attributes,
      { type: 'mdxJsxAttribute' as const, name: 'task', value },
    ];
    return { type: tag.type, name: tag.name, attributes, children: tag.children };
  },
});
