const CHUNK_TIMEOUT_MS = 120_000;
const RELOAD_MARK = 'plaza.reloadedAt';
/** A second failure this soon is not a deploy, and reloading again would loop. */
const RELOAD_PAUSE_MS = 10_000;

/** After a deploy the old scripts are gone, and only a fresh page knows the new ones. */
function reloadForNewBuild(): boolean {
  if (!navigator.onLine || Date.now() - Number(sessionStorage.getItem(RELOAD_MARK)) < RELOAD_PAUSE_MS)
    return false;
  sessionStorage.setItem(RELOAD_MARK, String(Date.now()));
  location.reload();
  return true;
}

export function loadChunk<Module>(load: () => Promise<Module>): Promise<Module> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error('A part of the app took too long to load')),
      CHUNK_TIMEOUT_MS,
    );
    load()
      .then(resolve, (error: unknown) => reloadForNewBuild() || reject(error))
      .catch(reject)
      .finally(() => clearTimeout(timer));
  });
}
