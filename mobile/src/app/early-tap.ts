import { useEffect } from 'react';
import { queryClient } from '../lib/api';
import { useIsServed } from '../lib/served';

// A page from the server is in view before its buttons work. The last tap from that time is made again once they do.

const CHECK_EVERY_MS = 50;

let tap: { button: HTMLButtonElement; state: string } | undefined;

const stateOf = (button: Element): string => `${button.getAttribute('aria-pressed')} ${button.textContent}`;

function hold(event: MouseEvent): void {
  const button = (event.target as Element).closest('button');
  if (!button) return;
  event.stopPropagation();
  tap = { button, state: stateOf(button) };
}

export const holdEarlyTaps = (): void => document.addEventListener('click', hold, true);

function repeatOnceLoaded(): void {
  if (!tap) return;
  if (tap.button.isConnected && (queryClient.isFetching() > 0 || tap.button.disabled))
    return void setTimeout(repeatOnceLoaded, CHECK_EVERY_MS);
  // A guest's "Follow" may have turned into this user's "Following", and the tap must not undo that.
  if (stateOf(tap.button) === tap.state) tap.button.click();
  tap = undefined;
}

/** It also marks the page with `data-live` once its buttons work, for the tools that drive it. */
export function useEarlyTap(): void {
  const isServed = useIsServed();
  useEffect(() => {
    if (isServed) return;
    document.removeEventListener('click', hold, true);
    document.documentElement.toggleAttribute('data-live', true);
    if (tap) setTimeout(repeatOnceLoaded, CHECK_EVERY_MS);
  }, [isServed]);
}
