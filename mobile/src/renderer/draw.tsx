import type { ApiError, Language } from '@plaza/shared-api';
import { type Query, type QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import { Screen } from '../app/App';
import { ServedLanguage } from '../lib/served';

/** A refusal, such as "not found", is something that the page shows. Anything else is a fault. */
export function keepRefusal(error: unknown): ApiError {
  if (!((error as ApiError).status < 500)) throw error;
  return error as ApiError;
}

const isWanted = ({ state, options }: Query): boolean =>
  state.status === 'pending' && (options as { enabled?: boolean }).enabled !== false;

/**
 * The components say what they need by asking for it, as in a browser.
 * So it draws the page, fetches what was missing, and draws again until nothing is.
 */
export async function draw(client: QueryClient, url: string, language: Language): Promise<string> {
  const cache = client.getQueryCache();
  for (;;) {
    // A query remembers that it was held back, though it may be wanted by now.
    for (const query of cache.getAll()) if (query.state.status === 'pending') cache.remove(query);
    const html = renderToString(
      <ServedLanguage value={language}>
        <QueryClientProvider client={client}>
          <StaticRouter location={url}>
            <Screen />
          </StaticRouter>
        </QueryClientProvider>
      </ServedLanguage>,
    );
    const missing = cache.getAll().filter(isWanted);
    if (missing.length === 0) return html;
    await Promise.all(missing.map((query) => query.fetch().catch(keepRefusal)));
  }
}
