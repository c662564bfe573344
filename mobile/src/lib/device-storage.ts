import { createStore, type Store } from './store';

const PRIVATE_PREFIX = 'plaza.private.';
const privateStores = new Map<string, Store<unknown> & { reread(): void }>();

/** Storage may be blocked or full. The page then works on, and only forgets. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function storedStore<Value>(
  key: string,
  fallback: Value,
  write: (json: string) => void,
): Store<Value> & { reread(): void } {
  const read = (): Value =>
    attempt(() => JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null) ?? fallback;
  const store = createStore(fallback);
  if (!import.meta.env.SSR) store.set(read());
  return {
    ...store,
    set(value) {
      attempt(() => write(JSON.stringify(value)));
      store.set(value);
    },
    reread: () => store.set(read()),
  };
}

export function preference<Value>(name: string, fallback: Value): Store<Value> {
  const key = `plaza.${name}`;
  return storedStore(key, fallback, (json) => localStorage.setItem(key, json));
}

const COOKIE_SECONDS = 365 * 24 * 60 * 60;

/** A preference that the server draws pages by, so a cookie repeats it once it is chosen. */
export function pagePreference<Value extends string | null>(name: string, fallback: Value): Store<Value> {
  const store = preference(name, fallback);
  function tellServer(): void {
    const seconds = store.get() === fallback ? 0 : COOKIE_SECONDS;
    // biome-ignore lint/suspicious/noDocumentCookie: iOS has the Cookie Store only from version 18.4.
    document.cookie = `plaza_${name}=${store.get()}; Max-Age=${seconds}; Path=/; SameSite=Lax`;
  }
  store.subscribe(tellServer);
  // At every start, because Safari drops a script's cookie after a week.
  if (!import.meta.env.SSR) tellServer();
  return store;
}

/** A draft or an unsent message. It survives a reload and an expired sign-in, but not signing out. */
export function privateStore<Value>(userId: number, name: string, fallback: Value): Store<Value> {
  if (import.meta.env.SSR) return createStore(fallback);
  const key = `${PRIVATE_PREFIX}${userId}.${name}`;
  function write(json: string): void {
    // A send that settles after signing out must not write its text back.
    if (privateStores.get(key) !== store) return;
    if (json === JSON.stringify(fallback)) localStorage.removeItem(key);
    else localStorage.setItem(key, json);
  }
  const store = privateStores.get(key) ?? storedStore<unknown>(key, fallback, write);
  privateStores.set(key, store);
  return store as Store<Value>;
}

// Otherwise a tab would write its old copy over what another tab has typed, sent or removed.
if (!import.meta.env.SSR)
  window.addEventListener('storage', ({ key }) => privateStores.get(key ?? '')?.reread());

export function forgetPrivateData(exceptUserId?: number): void {
  const mustGo = (key: string): boolean =>
    key.startsWith(PRIVATE_PREFIX) && !key.startsWith(`${PRIVATE_PREFIX}${exceptUserId}.`);
  for (const key of privateStores.keys()) if (mustGo(key)) privateStores.delete(key);
  attempt(() => {
    for (const key of Object.keys(localStorage)) if (mustGo(key)) localStorage.removeItem(key);
  });
}
