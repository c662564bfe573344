import { useState } from 'react';
import { useCommonWords } from '../i18n/common';
import { api } from './api';
import { randomId } from './browser';
import { toast } from './toasts';

interface Slot {
  key: string;
  /** Set once it is uploaded. */
  url?: string;
  file?: File;
  progress?: number;
  hasFailed?: boolean;
}

export interface Uploads {
  max: number;
  slots: Slot[];
  urls: string[];
  /** False while an image is on its way or has failed, when saving would lose it. */
  isSettled: boolean;
  add(files: File[]): void;
  retry(slot: Slot): void;
  remove(slot: Slot): void;
}

/** A form's images, in the order that they were picked. With room for one, a new image replaces it. */
export function useUploads(initial: readonly (string | null | undefined)[], max: number): Uploads {
  const t = useCommonWords();
  const [slots, setSlots] = useState<Slot[]>(() =>
    initial.flatMap((url) => (url ? [{ key: url, url }] : [])),
  );

  function upload({ key, file }: Slot): void {
    const change = (changes: Partial<Slot>): void =>
      setSlots((all) => all.map((slot) => (slot.key === key ? { ...slot, ...changes } : slot)));
    if (!file) return;
    change({ progress: 0, hasFailed: false });
    api.uploadFile({ file }, { onProgress: (progress) => change({ progress }) }).then(
      ({ url }) => change({ url }),
      () => change({ hasFailed: true }),
    );
  }

  return {
    max,
    slots,
    urls: slots.flatMap(({ url }) => url ?? []),
    isSettled: slots.every(({ url }) => url),
    add(files) {
      const kept = max === 1 && files.length > 0 ? [] : slots;
      const added = files.slice(0, max - kept.length).map((file) => ({ key: randomId(), file }));
      if (added.length < files.length) toast({ kind: 'error', message: t.tooManyImages(max) });
      setSlots([...kept, ...added]);
      added.forEach(upload);
    },
    retry: upload,
    remove: ({ key }) => setSlots((all) => all.filter((slot) => slot.key !== key)),
  };
}
