import { type Language, pickLanguage } from '@plaza/shared-api';
import type { FastifyRequest } from 'fastify';

export function languageOf(request: FastifyRequest): Language {
  const wishes = (request.headers['accept-language'] ?? '').split(',').map((part) => {
    const [tag = '', quality = '1'] = part.split(/\s*;\s*q=/);
    return { tag, quality: Number(quality) };
  });
  const wanted = wishes.filter(({ quality }) => quality > 0).sort((a, b) => b.quality - a.quality);
  return pickLanguage(wanted.map(({ tag }) => tag));
}
