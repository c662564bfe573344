import type { FastifyReply } from 'fastify';

/** Adds to `Vary`, which the origin check may have set already. */
export function varyBy(reply: FastifyReply, ...headers: string[]): FastifyReply {
  return reply.header('Vary', [reply.getHeader('Vary') ?? [], headers].flat().join(', '));
}
