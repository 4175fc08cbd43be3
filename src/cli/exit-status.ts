export const ExitStatus = {
  notAccepted: 1,
  /** Also bad usage, and anything else that keeps the command from giving a result. */
  badInput: 2,
} as const;
