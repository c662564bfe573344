import { type Language, namedLanguage } from '@plaza/shared-api';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { languageOf } from '../../platform/http/language';
import { varyBy } from '../../platform/http/vary';
import type { Site } from '../../platform/site';

export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function originOf({ settings }: Site, request: FastifyRequest): string {
  return settings.publicUrl ?? `${request.protocol}://${request.host}`;
}

/** The language that the address names, or else the one that the reader accepts. */
export function chooseLanguage(reply: FastifyReply): Language {
  const named = namedLanguage((reply.request.query as { lang?: unknown }).lang);
  if (!named) varyBy(reply, 'Accept-Language');
  return named ?? languageOf(reply.request);
}

/** XML cannot hold these two characters in any form, and stored text can. */
export function sendXml(reply: FastifyReply, type: string, xml: string): FastifyReply {
  return reply.type(`${type}; charset=utf-8`).send(xml.replace(/[\ufffe\uffff]/g, ''));
}
