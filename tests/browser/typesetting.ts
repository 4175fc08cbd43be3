// What a phone would cut off or strand.

/** Runs in the page. The start of each piece of code that the reader would have to scroll. */
export function cutCode() {
  return [...document.querySelectorAll('main :is(pre, code, .cm-scroller, .sg-equation)')]
    .filter((code) => {
      const { left, right } = code.getBoundingClientRect();
      return code.scrollWidth > code.clientWidth + 1 || left < 0 || right > innerWidth;
    })
    .map((code) => code.textContent.slice(0, 60));
}

/** Runs in the page. Squeezes each paragraph, so that every formula meets the end of a line. */
export function strandedPunctuation() {
  const pairs = [];
  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  for (const piece of document.querySelectorAll('main :is(p, li) :is(code, math)')) {
    texts.currentNode = piece;
    while (texts.nextNode() && piece.contains(texts.currentNode));
    const block = piece.closest('p, li');
    const after = texts.currentNode;
    if (!block.contains(after) || !/^[.,;:!?)]/.test(after.textContent)) continue;
    const mark = new Range();
    mark.setStart(after, 0);
    mark.setEnd(after, 1);
    pairs.push({ piece, mark, block });
  }

  const stranded = new Set();
  for (let width = 280; width < 344; width += 3) {
    for (const { block } of pairs) block.style.maxWidth = `${width}px`;
    for (const { piece, mark } of pairs) {
      const end = [...piece.getClientRects()].at(-1);
      if (end && mark.getBoundingClientRect().left < end.left) stranded.add(piece.textContent);
    }
  }
  return [...stranded];
}

/** Runs in the page. The cells of a wrapped table that stand under none of its first line. */
export function strayCells() {
  return [...document.querySelectorAll('.one-row tbody tr')].flatMap((row) => {
    const cells = [...row.querySelectorAll('td')].map((cell) => cell.getBoundingClientRect());
    const columns = cells.filter(({ top }) => top === cells[0].top).map(({ left }) => left);
    return cells.flatMap(({ left }, index) => (columns.includes(left) ? [] : index));
  });
}

/** Runs in the page. The buttons that fall off the line of examples. */
export function wrappedExamples() {
  return [...document.querySelectorAll<HTMLElement>('.sg-input-box .examples > * + *')]
    .filter((button) => button.offsetTop > button.previousElementSibling.offsetTop)
    .map((button) => button.textContent);
}
