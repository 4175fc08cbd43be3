// A call stack in an array, which the browser's limit on depth does not apply to.
// Each frame is a generator that yields when it must wait for a call that it has made.

export type Callable = (this: never, ...args: never[]) => unknown;
export type Frame = Generator<void, unknown, void>;
export type StartFrame = (this: never, ...args: never[]) => Frame;

/** Pausing a frame is slow, so this many run inside one another on the real stack first. */
const MOST_NESTED = 16;

export class OwnStack {
  /** What the last call to finish has returned. */
  value: unknown;
  /** Holds a method's object for a moment, so that rewritten code evaluates it only once. */
  self: unknown;
  mostFrames = Infinity;
  /** The generator version of each function that has one. */
  readonly versions = new WeakMap<Callable, StartFrame>();
  readonly #frames: Frame[] = [];
  /** The number of frames when the loop in `#finish` last resumed one. */
  #resumedAt = 0;
  readonly #catchesErrors: boolean;

  /** Throwing an error into each frame is slow, and is skipped for code that has no `try`. */
  constructor(catchesErrors: boolean) {
    this.#catchesErrors = catchesErrors;
  }

  /** An ordinary function that does what the generator function does. */
  wrap(start: StartFrame, name: string = start.name): Callable {
    // A function that is declared twice is wrapped twice.
    if (this.versions.has(start)) return start;
    const finish = (self: unknown, args: unknown[]): unknown =>
      this.#finish(Reflect.apply(start, self, args));
    function wrapped(this: unknown, ...args: unknown[]): unknown {
      return finish(this, args);
    }
    this.versions.set(wrapped, start);
    return Object.defineProperties(wrapped, {
      name: { value: name },
      length: { value: start.length },
    });
  }

  /** Starts a call. If this is true, the caller must yield before it reads `value`. */
  call(spelling: string, self: unknown, callee: Callable, args: unknown[]): boolean {
    const start = this.versions.get(callee);
    if (!start) {
      if (typeof callee !== 'function') throw new TypeError(`${spelling} is not a function`);
      this.value = Reflect.apply(callee, self, args);
      return false;
    }
    const frames = this.#frames;
    const below = frames.length;
    if (below > this.mostFrames) throw new RangeError('Maximum call stack size exceeded');
    const frame: Frame = Reflect.apply(start, self, args);
    frames.push(frame);
    if (below - this.#resumedAt >= MOST_NESTED) return true;
    try {
      const { done, value } = frame.next();
      if (!done) return true;
      frames.pop();
      this.value = value;
      return false;
    } catch (error) {
      frames.length = below;
      throw error;
    }
  }

  /** A whole call, for code that cannot yield, such as a constructor. */
  callNow(spelling: string, self: unknown, callee: Callable, args: unknown[]): unknown {
    return this.#finish(this.calling(self, callee, args, spelling));
  }

  *calling(self: unknown, callee: Callable, args: unknown[], spelling = 'The callback'): Frame {
    if (this.call(spelling, self, callee, args)) yield;
    return this.value;
  }

  #finish(first: Frame): unknown {
    const frames = this.#frames;
    const below = frames.push(first) - 1;
    const resumedBefore = this.#resumedAt;
    let thrown: { error: unknown } | undefined;
    while (frames.length > below) {
      const top = (this.#resumedAt = frames.length) - 1;
      try {
        const { done, value } = thrown ? frames[top].throw(thrown.error) : frames[top].next();
        thrown = undefined;
        if (!done) continue;
        frames.pop();
        this.value = value;
      } catch (error) {
        thrown = { error };
        frames.length = this.#catchesErrors ? top : below;
      }
    }
    this.#resumedAt = resumedBefore;
    if (thrown) throw thrown.error;
    return this.value;
  }
}
