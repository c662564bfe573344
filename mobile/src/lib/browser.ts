import {
  type KeyboardEvent,
  type RefCallback,
  useEffect,
  useEffectEvent,
  useState,
  useSyncExternalStore,
} from 'react';
import { useIsServed } from './served';

/** Enter, unless it confirms an input-method candidate. Safari ends the composition first, and tells only by key code 229. */
export function isPlainEnter({ key, shiftKey, nativeEvent }: KeyboardEvent): boolean {
  return key === 'Enter' && !shiftKey && !nativeEvent.isComposing && nativeEvent.keyCode !== 229;
}

function subscribeTo(target: () => EventTarget, ...types: string[]): (listener: () => void) => () => void {
  return (listener) => {
    const source = target();
    for (const type of types) source.addEventListener(type, listener);
    return () => {
      for (const type of types) source.removeEventListener(type, listener);
    };
  };
}

/** Matches every `@media` rule for the wide layout. */
export const WIDE_SCREEN = '(min-width: 768px)';
const wideScreen = (): MediaQueryList => matchMedia(WIDE_SCREEN);
const isWideNow = (): boolean => import.meta.env.SSR || wideScreen().matches;

const onConnectionChange = subscribeTo(() => window, 'online', 'offline');
const onVisibilityChange = subscribeTo(() => document, 'visibilitychange');
const onWidthChange = subscribeTo(wideScreen, 'change');
const whileServed = (): boolean => true;

export const useIsOnline = (): boolean =>
  useSyncExternalStore(onConnectionChange, () => navigator.onLine, whileServed);
export const useIsVisible = (): boolean =>
  useSyncExternalStore(onVisibilityChange, () => document.visibilityState === 'visible', whileServed);

/** CSS lays the page out. This only spares a phone the parts that it hides, which a page from the server always has. */
export function useIsWide(): boolean {
  const isWide = useSyncExternalStore(onWidthChange, isWideNow, isWideNow);
  return useIsServed() || isWide;
}

/** Calls `onSight` when the element that takes the returned ref comes into view. */
export function useOnSight(
  onSight: () => void,
  { rootMargin, threshold }: IntersectionObserverInit = {},
): RefCallback<Element> {
  const [element, setElement] = useState<Element | null>(null);
  const notify = useEffectEvent(onSight);
  useEffect(() => {
    if (!element) return undefined;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && notify(),
      { rootMargin, threshold },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [element, rootMargin, threshold]);
  return setElement;
}

/** Give it an address on the server where there is one: WeChat hands it to another browser, which can open no other. */
export function saveFile(name: string, href: string): void {
  Object.assign(document.createElement('a'), { href, download: name }).click();
}
