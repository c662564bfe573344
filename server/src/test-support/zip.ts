import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

export function zipOf(files, options = {}) {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), path, options);
  zip.end();
  return buffer(zip.outputStream);
}
