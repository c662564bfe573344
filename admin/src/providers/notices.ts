import type { Notice } from '@plaza/shared-api';

const MAX_SHOWN = 3;
const listeners = new Set<() => void>();
let shown: readonly Notice[] = [];

function publish(notices: readonly Notice[]): void {
  shown = notices;
  for (const listener of listeners) listener();
}

/** The transport and react-admin both report a failure, so a text that is on screen is replaced, not repeated. */
export function showNotice(notice: Notice): void {
  publish([...shown.filter(({ message }) => message !== notice.message), notice].slice(-MAX_SHOWN));
}

export function dismissNotice(notice: Notice): void {
  publish(shown.filter((other) => other !== notice));
}

export function shownNotices(): readonly Notice[] {
  return shown;
}

export function watchNotices(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
