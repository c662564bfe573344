import { limits, UPLOAD_PATH } from '@plaza/shared-api';
import type { FastifyInstance } from 'fastify';
import type { Handlers } from '../../platform/http/handler';
import { varyBy } from '../../platform/http/vary';
import { found } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { DAY, SECOND } from '../../platform/time';
import { contentTypes, formatOfKey, shrinksAsWebp } from './formats';
import { createImageOpener } from './resize';
import { parseSize } from './size-options';
import { upload } from './upload';

interface MediaRequest {
  Params: { key: string };
  Querystring: { 'x-oss-process'?: unknown };
}

export function fileRoutes(site: Site): Handlers<'files'> {
  return {
    uploadFile: async ({ caller, readFile }) => upload(site, caller, await readFile(limits.imageBytes)),
  };
}

/** Images are files and not calls, so they are served outside the contract. */
export function registerMedia(app: FastifyInstance, site: Site): void {
  const openImage = createImageOpener(site);
  app.get<MediaRequest>(`${UPLOAD_PATH}:key`, async ({ params: { key }, query, headers }, reply) => {
    const stored = found(formatOfKey(key));
    const option = query['x-oss-process'];
    const wanted = option === undefined ? undefined : parseSize(option);
    const mayConvert = wanted && shrinksAsWebp(key);
    if (mayConvert) varyBy(reply, 'Accept');
    const format = mayConvert && headers.accept?.includes(contentTypes.webp) ? 'webp' : stored;
    const { size, body } = await openImage(key, format, wanted);
    // A reply that waits behind another on its connection never hears that the client has left.
    const { socket } = reply.request.raw;
    const discard = (): void => void body.destroy();
    socket.once('close', discard);
    body.once('close', () => socket.off('close', discard));
    if (size !== undefined) reply.header('Content-Length', size);
    return reply
      .type(contentTypes[format])
      .header('Cache-Control', `public, max-age=${DAY / SECOND}`)
      .header('Cross-Origin-Resource-Policy', 'cross-origin')
      .send(body);
  });
}
