/** What a crawler reads of a page. The page must have JavaScript off. */
export async function readServed(page, path) {
  const response = await page.goto(path);
  const head = await page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const content = (selector) => all(selector)[0]?.getAttribute('content');
    return {
      lang: document.documentElement.lang,
      title: document.title,
      description: content('meta[name=description]'),
      robots: content('meta[name=robots]'),
      canonical: all('link[rel=canonical]')[0]?.href,
      alternates: Object.fromEntries(all('link[hreflang]').map((each) => [each.hreflang, each.href])),
      openGraph: Object.fromEntries(
        all('meta[property]').map((each) => [each.getAttribute('property'), each.content]),
      ),
      feed: all('link[type="application/atom+xml"]')[0]?.href,
      schema: JSON.parse(all('script[type="application/ld+json"]')[0]?.textContent ?? 'null'),
    };
  });
  return { status: response.status(), ...head };
}

export const withoutScript = { javaScriptEnabled: false };

const hasWorkingButtons = () =>
  !document.getElementById('served')?.textContent.includes('"shows":"page"') ||
  document.documentElement.hasAttribute('data-live');

/** Makes `goto` and `reload` also wait until the client has taken a served page over, unless they are told what to wait for. */
export function waitForTakeOvers(page) {
  for (const name of ['goto', 'reload']) {
    const load = page[name].bind(page);
    page[name] = async (...given) => {
      const response = await load(...given);
      if (!given.at(-1)?.waitUntil) await page.waitForFunction(hasWorkingButtons, null, { polling: 20 });
      return response;
    };
  }
}
