/** What a run cost, by the agent's own count. Each agent gives only some of these. */
export interface Usage {
  turns?: number;
  /** Tokens that were read from a cache or written to one count too. */
  inputTokens?: number;
  outputTokens?: number;
  costUsd?: number;
  /** Copilot's unit of billing. */
  premiumRequests?: number;
  durationMs?: number;
}

/** Adds up those of the values that are counts. With none among them, there is no total. */
export function totalOf(...values: unknown[]): number | undefined {
  const counts = values.filter((value): value is number => Number.isFinite(value) && Number(value) >= 0);
  return counts.length > 0 ? counts.reduce((sum, count) => sum + count) : undefined;
}
