import type { TraceLimits } from '../cut.ts';
import { EVENT_SIZE } from '../events.ts';
import type { Recording } from '../recording.ts';

/** The growing list of events. */
export class Log {
  count = 0;
  /** The limit that has been passed. The recorder makes the cut at its next step. */
  passed?: NonNullable<Recording['cut']>['of'];
  /** Whether lines, reads and writes are being recorded. */
  detailed = false;
  readonly limits: TraceLimits;
  private events = new Int32Array(1024 * EVENT_SIZE);

  constructor(limits: TraceLimits) {
    this.limits = limits;
  }

  add(op: number, subject = 0, key = 0, value = 0): void {
    const at = this.count * EVENT_SIZE;
    if (at === this.events.length) {
      const larger = new Int32Array(at * 2);
      larger.set(this.events);
      this.events = larger;
    }
    this.events[at] = (subject << 4) | op;
    this.events[at + 1] = key;
    this.events[at + 2] = value;
    if (++this.count >= this.limits.events) this.pass('events');
  }

  pass(limit: keyof TraceLimits): void {
    this.passed ??= limit;
    this.detailed = false;
  }

  finish(): Int32Array {
    return this.events.slice(0, this.count * EVENT_SIZE);
  }
}
