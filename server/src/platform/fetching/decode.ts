import type { Fetched } from './fetcher';

/** A reply's text, in the encoding that its header names, else the one that its markup declares or its bytes suggest. */
export async function textOf({
  contentType,
  bytes,
}: Pick<Fetched, 'contentType' | 'bytes'>): Promise<string> {
  const label =
    /charset="?([\w-]+)/i.exec(contentType)?.[1] ?? (await import('jschardet')).detect(bytes).encoding;
  try {
    return new TextDecoder(label ?? 'utf-8').decode(bytes);
  } catch {
    // The label is not one that the web knows.
    return bytes.toString();
  }
}
