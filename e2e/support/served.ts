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
