import { createStore, type Store } from './store';

const PRIVATE_PREFIX = 'plaza.private.';
const privateStores = new Map<string, Store<unknown>>();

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
  mayWrite: () => boolean = () => true,
): Store<Value> {
  const stored = attempt(() => JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null);
  return createStore(stored ?? fallback, (value) =>
    attempt(() => mayWrite() && localStorage.setItem(key, JSON.stringify(value))),
  );
}

export function preference<Value>(name: string, fallback: Value): Store<Value> {
  return storedStore(`plaza.${name}`, fallback);
}

/** A draft or an unsent message. It survives a reload, but not signing out. */
export function privateStore<Value>(userId: number, name: string, fallback: Value): Store<Value> {
  const key = `${PRIVATE_PREFIX}${userId}.${name}`;
  // A send that settles after signing out must not write its text back.
  const store: Store<unknown> =
    privateStores.get(key) ?? storedStore<unknown>(key, fallback, () => privateStores.get(key) === store);
  privateStores.set(key, store);
  return store as Store<Value>;
}

export function forgetPrivateData(exceptUserId?: number): void {
  const mustGo = (key: string): boolean =>
    key.startsWith(PRIVATE_PREFIX) && !key.startsWith(`${PRIVATE_PREFIX}${exceptUserId}.`);
  for (const key of privateStores.keys()) if (mustGo(key)) privateStores.delete(key);
  attempt(() => {
    for (const key of Object.keys(localStorage)) if (mustGo(key)) localStorage.removeItem(key);
  });
}
