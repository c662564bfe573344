import { type DestinationStream, type Logger, pino } from 'pino';
import type { Settings } from './settings';

export type { Logger };

/** Lists what may be logged rather than what may not: headers, bodies, queries and SQL values hold secrets. */
const serializers = {
  req: (request: { method: string; url: string; ip: string }) => ({
    method: request.method,
    path: request.url.split('?')[0],
    address: request.ip,
  }),
  res: (reply: { statusCode: number }) => ({ status: reply.statusCode }),
  err: (error: Error & { code?: string }) => ({
    type: error.name,
    code: error.code,
    message: error.message,
    stack: error.stack,
    cause: error.cause instanceof Error ? error.cause.message : undefined,
  }),
};

export function createLogger(level: Settings['logLevel'], destination?: DestinationStream): Logger {
  return pino({ level, serializers, timestamp: pino.stdTimeFunctions.isoTime }, destination);
}
