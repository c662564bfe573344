import { useEffectEvent, useLayoutEffect } from 'react';

/** Safari ends a composition before its last key arrives, and marks that key only with this code. */
const COMPOSITION_KEY_CODE = 229;

const TAKES_KEYS =
  'input:not([type=checkbox]), textarea, select, [contenteditable], [role=combobox], [role=listbox], [role=menu], .MuiModal-root';

/** False for a key that is held down, and for one that belongs to an input method. */
export function isDeliberate(event: KeyboardEvent): boolean {
  return !event.repeat && !event.isComposing && event.keyCode !== COMPOSITION_KEY_CODE;
}

function isShortcut(event: KeyboardEvent): boolean {
  if (!isDeliberate(event) || event.ctrlKey || event.metaKey || event.altKey) return false;
  return !(event.target instanceof Element && event.target.closest(TAKES_KEYS));
}

/** Single-key shortcuts, by the key's name in lower case. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const action = isShortcut(event) && actions[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  });
  // Before paint: a quick moderator's key can arrive between an item's appearing and a passive effect.
  useLayoutEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
}
