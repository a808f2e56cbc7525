import { plural } from '../base/text.js';
import type { Usage } from '../verdict/account/usage.js';

/** `toLocaleString` would first load its locale data, which takes longer than the rest of the summary. */
function counted(count: number): string {
  return `${Math.round(count)}`.replace(/\B(?=(\d{3})+$)/g, ',');
}

function dollars(amount: number): string {
  return amount < 0.01 ? 'under a cent' : `${amount.toFixed(2)} USD`;
}

function duration(ms: number): string {
  const seconds = Math.max(1, Math.round(ms / 1000));
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** As in "4 turns, 12,000 tokens in, 300 tokens out, 0.05 USD, 31 s". Agents write 0 for what they did not measure. */
export function usageText(usage: Usage = {}): string {
  const { turns, inputTokens, outputTokens, costUsd, premiumRequests, durationMs } = usage;
  const parts = [
    turns && plural(turns, 'turn'),
    inputTokens && `${counted(inputTokens)} tokens in`,
    outputTokens && `${counted(outputTokens)} tokens out`,
    costUsd && dollars(costUsd),
    premiumRequests && plural(premiumRequests, 'premium request'),
    durationMs && duration(durationMs),
  ];
  return parts.filter(Boolean).join(', ');
}
