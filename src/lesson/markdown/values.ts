import { defineMdastPlugin, type MdastPluginDefinition } from 'satteri';

/** Sends each {expression} in the prose through <Value>, which formats it or fails the build. */
export const formatValues: MdastPluginDefinition = defineMdastPlugin({
  name: 'format-values',
  mdxTextExpression: ({ value }) =>
    value.trim().startsWith('/*')
      ? undefined
      : {
          type: 'mdxJsxTextElement',
          name: 'Value',
          attributes: [
            {
              type: 'mdxJsxAttribute',
              name: 'of',
              value: { type: 'mdxJsxAttributeValueExpression', value },
            },
            { type: 'mdxJsxAttribute', name: 'source', value },
          ],
          children: [],
        },
});
