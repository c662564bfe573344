import type { Platform } from '@plaza/shared-api';

/** What this device can install, best first. */
export function ownPlatforms({ userAgent, maxTouchPoints }: Navigator = navigator): Platform[] {
  const says = (pattern: RegExp): boolean => pattern.test(userAgent);
  // Until version 5, HarmonyOS also ran Android apps, and names both.
  if (says(/Harmony/)) return says(/Android/) ? ['harmonyos', 'android'] : ['harmonyos'];
  if (says(/Android/)) return ['android'];
  // An iPad calls itself a Mac, and only its touch screen tells.
  if (says(/iPhone|iPad/) || (says(/Macintosh/) && maxTouchPoints > 1)) return ['ios'];
  if (says(/Macintosh/)) return ['macos'];
  if (says(/Windows/)) return ['windows'];
  return says(/Linux/) ? ['linux'] : [];
}
