import type { ProblemError } from "@feverline/protocol/errors";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { problem } from "./problems.ts";

export function tooFast(): ProblemError {
  return problem("too-fast", "That is too fast. Wait a moment.");
}

/** Gives a function that rejects once a key has used up its points for the period. */
export function rateLimit(points: number, periodSeconds: number): (key: string) => Promise<unknown> {
  const limiter = new RateLimiterMemory({ points, duration: periodSeconds });
  return (key) => limiter.consume(key).catch(() => Promise.reject(tooFast()));
}
