import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { fieldRefusal, invalid, Refusal } from '../refusal';

const MAX_FORM_FIELDS = 100;
const MAX_FORM_FIELD_BYTES = 64 * 1024;

export function wrongBodyType(expected: 'application/json' | 'multipart/form-data'): Refusal {
  return new Refusal('UNSUPPORTED_TYPE', {
    'zh-CN': `请以 ${expected} 格式发送请求内容。`,
    en: `Send the request body as ${expected}.`,
  });
}

/** An empty body of any type means `{}`; any other body must be JSON or a form with a file. */
export async function registerBodyParsers(app: FastifyInstance): Promise<void> {
  const parseJson = app.getDefaultJsonParser('remove', 'remove');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body.trim() === '') done(null, {});
    else parseJson(request, body, done);
  });
  app.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (request, body, done) => {
    if (body.length === 0) done(null, {});
    else
      done(
        wrongBodyType(
          request.routeOptions.config.call?.multipart ? 'multipart/form-data' : 'application/json',
        ),
      );
  });
  await app.register(multipart);
}

function explainFormFault(error: unknown, maxBytes: number): Refusal {
  if (error instanceof Error && 'code' in error && error.code === 'FST_REQ_FILE_TOO_LARGE') {
    const megabytes = maxBytes / 1024 / 1024;
    return fieldRefusal('TOO_LARGE', 'file', {
      'zh-CN': `文件不能超过 ${megabytes} MB。`,
      en: `The file is larger than ${megabytes} MB.`,
    });
  }
  return new Refusal('INVALID_INPUT', {
    'zh-CN': `无法读取表单。请发送一个完整的文件，其他字段最多 ${MAX_FORM_FIELDS} 个。`,
    en: `The form could not be read. Send one whole file, and at most ${MAX_FORM_FIELDS} other fields.`,
  });
}

/** The form's `file`, wherever it stands among the other fields. */
export async function readFormFile(request: FastifyRequest, maxBytes: number): Promise<Buffer> {
  const limits = { files: 1, fileSize: maxBytes, fields: MAX_FORM_FIELDS, fieldSize: MAX_FORM_FIELD_BYTES };
  let file: Buffer | undefined;
  try {
    for await (const part of request.parts({ limits })) {
      if (part.type !== 'file') continue;
      const bytes = await part.toBuffer();
      if (part.fieldname === 'file') file = bytes;
    }
  } catch (error) {
    throw explainFormFault(error, maxBytes);
  }
  if (file) return file;
  throw invalid('file', {
    'zh-CN': '请在名为 file 的字段中附上文件。',
    en: 'Attach the file in a field named "file".',
  });
}
