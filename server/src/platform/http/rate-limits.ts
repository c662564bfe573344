import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { rateLimited } from '../refusal';
import type { Settings } from '../settings';
import { MINUTE } from '../time';

type Check = (request: FastifyRequest) => Promise<void>;

export interface RateLimits {
  countCall: Check;
  /** Needs `request.caller`. */
  countUserWrite: Check;
}

/** These guard one process, so they live in its memory. Limits on codes and passwords are in the database. */
export async function createRateLimits(
  app: FastifyInstance,
  { rates }: Settings,
): Promise<RateLimits | null> {
  if (!rates) return null;
  await app.register(rateLimit, { global: false });

  const perMinute = (max: number, keyGenerator?: (request: FastifyRequest) => string): Check => {
    const count = app.createRateLimit({ max, timeWindow: MINUTE, ...(keyGenerator && { keyGenerator }) });
    return async (request) => {
      const state = await count(request);
      if (!state.isAllowed && state.isExceeded) throw rateLimited(state.ttlInSeconds);
    };
  };

  return {
    countCall: perMinute(rates.addressCallsPerMinute),
    countUserWrite: perMinute(
      rates.userWritesPerMinute,
      ({ caller }) => `user:${caller?.kind === 'user' && caller.userId}`,
    ),
  };
}
