/** Code that cannot be stepped through. The message says why, and is fit to show a reader. */
export class Untraceable extends Error {
  override name = 'Untraceable';
  line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}
