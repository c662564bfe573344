import { acceptedLanguage, type Language } from '@plaza/shared-api';
import type { FastifyRequest } from 'fastify';

export const languageOf = (request: FastifyRequest): Language =>
  acceptedLanguage(request.headers['accept-language']);
