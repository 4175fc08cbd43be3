/** Code this short fits on a line of a phone, even in a table or a list. Markdown's has a `dir`. */
const SHORT_CODE = /<code( dir="auto")?>(?=(?:&[#\w]+;|[^<&]){1,24}<\/code>)/g;

const PUNCTUATED_MATHS =
  /[([“‘]*<span class="sg-maths not-content"><math(?![^>]*block)(?:(?!<\/math>)[^])*<\/math><\/span>[.,;:!?)\]”’]*/g;

/**
 * Marks what must not be split between lines: `i + 4`, and a formula with the punctuation that
 * touches it. Browsers break on either side of MathML, whatever stands there.
 */
export function keepTogether(html: string): string {
  return html
    .replace(SHORT_CODE, '<code$1 class="sg-short">')
    .replace(PUNCTUATED_MATHS, '<span class="sg-together">$&</span>');
}
