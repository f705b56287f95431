import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from './refusal.js';

/** Spends one of a key's turns, or refuses. */
export type Limit = (key: string) => Promise<unknown>;

/** Counted in this process: a flood must not cost the database anything. */
export function limit(points: number, seconds: number): Limit {
  const limiter = new RateLimiterMemory({ points, duration: seconds });
  const tooMany = ({ msBeforeNext }: RateLimiterRes): never => {
    throw new Refusal('too-many-requests', undefined, msBeforeNext);
  };
  return (key) => limiter.consume(key).catch(tooMany);
}
