import type { Language } from '@plaza/shared-api';
import { QueryClientProvider } from '@tanstack/react-query';
import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import { Screen } from '../app/App';
import { queryClient } from '../lib/api';
import { IsServed, ServedLanguage } from '../lib/served';
import { ServedQueries } from '../lib/use-query';
import type { PageData } from './page-data';

/**
 * The components say what they need by asking for it, as in a browser.
 * So it draws the page, fetches what was missing, and draws again until nothing is.
 */
export async function draw(data: PageData, url: string, language: Language): Promise<string> {
  const html = renderToString(
    <ServedLanguage value={language}>
      <ServedQueries value={data.stateOf}>
        {/* It stays empty. The page's buttons only need it to be there. */}
        <QueryClientProvider client={queryClient}>
          <StaticRouter location={url}>
            <IsServed value>
              <Screen />
            </IsServed>
          </StaticRouter>
        </QueryClientProvider>
      </ServedQueries>
    </ServedLanguage>,
  );
  return (await data.fetchMissing()) ? draw(data, url, language) : html;
}
