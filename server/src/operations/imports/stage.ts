import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Keeps bytes on disk, and gives the function that reads them back. */
export type Stage = (bytes: Buffer) => Promise<() => Promise<Buffer>>;

/** Holds what is planned until it is written, so that memory does not grow with the file. */
export async function withStage<Value>(work: (stage: Stage) => Promise<Value>): Promise<Value> {
  const folder = await mkdtemp(join(tmpdir(), 'plaza-import-'));
  const file = await open(join(folder, 'stage'), 'w+');
  // Where the system allows it, the file lives on without a name, so a killed import leaves nothing.
  await rm(folder, { recursive: true }).catch(() => {});
  let end = 0;
  try {
    return await work(async (bytes) => {
      const [start, { length }] = [end, bytes];
      end += length;
      for (let done = 0; done < length; )
        done += (await file.write(bytes, done, length - done, start + done)).bytesWritten;
      return async () => (await file.read(Buffer.allocUnsafe(length), 0, length, start)).buffer;
    });
  } finally {
    await file.close();
    await rm(folder, { recursive: true, force: true });
  }
}
