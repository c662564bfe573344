/** A store of files under keys such as `a1b2.png` or `resized/a1b2.png/w192-q85`. */
export interface Storage {
  /** A reader sees the whole file or none of it. */
  put(key: string, bytes: Buffer, contentType?: string): Promise<void>;
  has(key: string): Promise<boolean>;
  get(key: string): Promise<Buffer | undefined>;
  /** Removes the key, and every key beneath it. */
  remove(key: string): Promise<void>;
}
