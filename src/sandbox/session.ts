import pythonCore from 'pyodide/pyodide.asm.wasm?sandbox';
import pythonLibrary from 'pyodide/python_stdlib.zip?sandbox';
import type { Args } from '../../solvers/input/input.ts';
import { LANGUAGES, type ScriptLanguage } from '../languages/index.ts';
import { withPlainSpaces } from '../languages/plain-spaces.ts';
import type { Change, Run, Runner, RunOptions, Trial } from '../judge/types.ts';
import { download, type SiteFile } from './download.ts';
import { needsOwnStack } from '../languages/javascript/own-stack/depth.ts';
import type { Code, Request } from './protocol.ts';
import { Sandbox, type Outcome } from './sandbox.ts';
import javascript from './worker/javascript.ts?sandbox';
import python from './worker/python.ts?sandbox';
import rewriting from './worker/rewriting.ts?sandbox';
import tracer from './worker/tracer.ts?sandbox';

interface Engine {
  name: string;
  /** The worker's script, then the files that it needs. */
  files: SiteFile[];
}

const RUNNER: Engine = { name: 'the runner', files: [javascript] };
const DEEP_RUNNER: Engine = { name: 'the runner for deep recursion', files: [rewriting] };
const SIFTER: Engine = { name: 'the search for a fix', files: [rewriting] };
const TRACER: Engine = { name: 'the tracer', files: [tracer] };
const PYTHON: Engine = { name: 'Python', files: [python, pythonCore, pythonLibrary] };

const GREETING_LIMIT_MS = 8000;
/** For a worker that is busy starting. One that is stuck gives up by itself, far sooner. */
const START_LIMIT_MS = 120_000;
/** Recording is many times slower than running, but ends at the tracer's cap on events. */
const RECORDING_ALLOWANCE = 4;
/** A call takes longer on a stack of its own, and that is not the code's fault. */
const OWN_STACK_ALLOWANCE = 2;

interface Started {
  sandbox: Sandbox;
  /** For one call, as measured in that worker. */
  limitMs: number;
}

/** Python takes seconds to start, so it waits here between sessions. */
let idlePython: Started | undefined;

/** What the reader is waiting for, and how far along it is where that is known. */
export interface Wait {
  label: string;
  fraction?: number;
}

/** Called with nothing when a wait is over. */
export type OnWait = (wait?: Wait) => void;

/** A reader's code for the length of one action. It replaces a sandbox that the code has spent. */
export class Session implements Runner {
  readonly inBrowser = true;
  readonly source: string;
  readonly language: ScriptLanguage;
  readonly code: Code;
  readonly #signal: AbortSignal;
  readonly #onWait: OnWait;
  #started = new Map<Engine, Started>();

  constructor(code: Code, signal: AbortSignal, onWait: OnWait) {
    this.source = withPlainSpaces(code.source);
    this.language = code.language;
    this.code = { ...code, source: this.source };
    this.#signal = signal;
    this.#onWait = onWait;
  }

  /** A script that is too deep for the browser starts again, from the first input, on its own stack. */
  async run(inputs: readonly Args[], options: RunOptions = {}): Promise<Run> {
    const request: Request = { kind: 'run', code: this.code, inputs, options };
    const { allowance = 1 } = options;
    const plain = await this.#ask(RUNNER, allowance, request);
    const { failure, returned } = plain;
    if (this.#isPython || !failure || !needsOwnStack(failure, inputs[returned.length])) {
      return plain;
    }
    const deep = await this.#ask(DEEP_RUNNER, allowance * OWN_STACK_ALLOWANCE, request);
    // If rewriting has broken the code, its result says nothing about the reader's.
    const isFaithful =
      deep.failure?.kind !== 'compile' &&
      returned.every((value, i) => JSON.stringify(value) === JSON.stringify(deep.returned[i]));
    // WebKit gives no line when the own stack is full, so the first failure says more.
    const isNoDeeper =
      deep.failure?.kind === 'too-deep' && deep.returned.length === returned.length;
    return isFaithful && !isNoDeeper ? deep : plain;
  }

  sift(trial: Trial): Promise<Run> {
    return this.#ask(SIFTER, 1, { kind: 'sift', code: this.code, trial });
  }

  changed<Result>(change: Change, use: (runner: Runner) => Promise<Result>): Promise<Result> {
    const other = new Session({ ...this.code, ...change }, this.#signal, this.#onWait);
    // It borrows this session's sandboxes, and leaves the closing of them to this one.
    other.#started = this.#started;
    return use(other);
  }

  /** The outcome's value is a Recording. */
  record(args: Args): Promise<Outcome> {
    return this.#ask(TRACER, RECORDING_ALLOWANCE, { kind: 'record', code: this.code, args });
  }

  close(): void {
    for (const [engine, started] of this.#started) {
      if (engine === PYTHON && !started.sandbox.spent && !idlePython) idlePython = started;
      else started.sandbox.close();
    }
  }

  get #isPython(): boolean {
    return LANGUAGES[this.language].script.runtime === 'python';
  }

  async #ask(scriptEngine: Engine, allowance: number, request: Request): Promise<Outcome> {
    const engine = this.#isPython ? PYTHON : scriptEngine;
    let started = this.#started.get(engine);
    if (!started || started.sandbox.spent) started = await this.#start(engine);
    this.#started.set(engine, started);
    return started.sandbox.ask(request, started.limitMs * allowance, this.#signal);
  }

  async #start(engine: Engine): Promise<Started> {
    if (engine === PYTHON && idlePython) {
      const started = idlePython;
      idlePython = undefined;
      // Sandboxes may share a process, so other code may have killed this one while it waited.
      if (await started.sandbox.isAlive()) return started;
      started.sandbox.close();
    }
    const [script, ...files] = await download(engine.files, this.#signal, (fraction) =>
      this.#onWait({ label: `Loading ${engine.name}`, fraction }),
    );
    this.#signal.throwIfAborted();
    this.#onWait({ label: `Starting ${engine.name}` });
    const sandbox = new Sandbox(new TextDecoder().decode(script));
    const start: Request = { kind: 'start', files };
    const greeting = await sandbox.ask({ kind: 'greet' }, GREETING_LIMIT_MS, this.#signal);
    const { value, failure } = greeting.failure
      ? greeting
      : await sandbox.ask(start, START_LIMIT_MS, this.#signal);
    if (failure) {
      const cause = failure.message ?? 'It did not answer.';
      throw new Error(`This browser could not start ${engine.name}. ${cause}`);
    }
    this.#onWait();
    return { sandbox, limitMs: Number(value) };
  }
}
