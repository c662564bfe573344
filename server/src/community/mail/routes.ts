import { schemas } from '@plaza/shared-api/schemas';
import type { FastifyInstance } from 'fastify';
import type { Handlers } from '../../platform/http/handler';
import type { Site } from '../../platform/site';
import { checkInput } from '../../platform/validation/check-input';
import { readChoices, unsubscribe, updateChoices } from './choosing';
import { UNSUBSCRIBE_PATH } from './sending';

export function mailRoutes(site: Site): Handlers<'mail'> {
  return {
    getMailChoices: ({ caller }) => readChoices(site, site.database.reader, caller.userId),
    updateMailChoices: ({ caller, input, language }) => updateChoices(site, caller.userId, input, language),
    unsubscribe: ({ input }) => unsubscribe(site, input),
  };
}

/** A mail program posts a form to the address that a person would open. That is no JSON, and so stands outside the contract. */
export async function registerOneClickUnsubscribe(app: FastifyInstance, site: Site): Promise<void> {
  await app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null));
    scope.post(UNSUBSCRIBE_PATH, async ({ query }, reply) => {
      const checked = checkInput(schemas.unsubscribe.input, query as object);
      if ('refusal' in checked) throw checked.refusal;
      await unsubscribe(site, checked.value as Parameters<typeof unsubscribe>[1]);
      return reply.send();
    });
  });
}
