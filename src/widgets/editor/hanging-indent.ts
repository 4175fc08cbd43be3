import { countColumn, type EditorState, type Extension, type Range } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';

function markIndents({ doc, tabSize }: EditorState): DecorationSet {
  const marks: Range<Decoration>[] = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    const indent = countColumn(text, tabSize, text.length - text.trimStart().length);
    if (indent === 0) continue;
    marks.push(Decoration.line({ attributes: { style: `--indent:${indent}` } }).range(from));
  }
  return Decoration.set(marks);
}

/** Wraps a long line under its own start, as the listings do. */
export const hangingIndent: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(['doc'], markIndents),
  EditorView.theme({
    '.cm-line': {
      // Tab stops count from the padding, so it is a whole number of them wherever tabs indent.
      '--hang': 'min((var(--indent, 0) + 4) * 1ch, 24ch)',
      paddingLeft: 'calc(var(--hang) + 6px)',
      textIndent: 'calc(-1 * var(--hang))',
    },
  }),
];
