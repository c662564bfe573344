import type { FastifyReply, FastifyRequest } from 'fastify';
import type { CallerKind } from '../caller';
import type { Settings } from '../settings';
import { SECOND } from '../time';
import type { SessionCookie } from './handler';

const cookieNames: Record<CallerKind, string> = { user: 'plaza_user', staff: 'plaza_staff' };

export function readSessionCookie(request: FastifyRequest, kind: CallerKind): string | undefined {
  return request.cookies[cookieNames[kind]] || undefined;
}

export function writeSessionCookie(
  reply: FastifyReply,
  settings: Settings,
  kind: CallerKind,
  cookie: SessionCookie | null,
): void {
  const secure = reply.request.protocol === 'https' || Boolean(settings.publicUrl?.startsWith('https:'));
  const options = { path: '/', httpOnly: true, sameSite: 'lax', secure } as const;
  if (cookie)
    reply.setCookie(cookieNames[kind], cookie.token, { ...options, maxAge: cookie.lifetime / SECOND });
  else reply.clearCookie(cookieNames[kind], options);
}
