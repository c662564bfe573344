import { imageUrl } from '@plaza/shared-api';
import { useEffect, useEffectEvent, useState } from 'react';
import { useIsOnline } from './browser';
import { imageContext, useMediaBase } from './site';

/**
 * Which of a draft's uploads the server has swept, as it does after a day without use.
 * It looks when the form opens, and again when the server refuses the field.
 */
export function useLostImages(urls: readonly string[], refusal: string | undefined): string[] {
  const mediaBase = useMediaBase();
  const isOnline = useIsOnline();
  const [lost, setLost] = useState<string[]>([]);
  const look = useEffectEvent(() => {
    for (const url of urls) {
      const address = imageUrl(url, 'cardThumbnail', imageContext(mediaBase));
      const image = new Image();
      image.referrerPolicy = 'no-referrer';
      image.onload = () => setLost((all) => all.filter((other) => other !== url));
      image.onerror = () => setLost((all) => [...all, url]);
      // A cache may still have what the server has not.
      image.src = `${address}${address.includes('?') ? '&' : '?'}at=${Date.now()}`;
    }
  });
  useEffect(() => {
    if (isOnline) look();
  }, [isOnline]);
  useEffect(() => {
    if (refusal) look();
  }, [refusal]);
  return lost;
}
