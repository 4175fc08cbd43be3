const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Calls `cleanUp` if Ctrl-C or a signal ends the command. Gives a function that cancels this. */
export function onInterrupt(cleanUp: () => void): () => void {
  function cancel(): void {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
  function interrupt(signal: NodeJS.Signals): void {
    cleanUp();
    cancel();
    // Once no listener is left, this ends the command as the first signal would have.
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.on(signal, interrupt);
  return cancel;
}
