import { createRequire } from 'node:module';
import { oldestBrowsers } from '../../mobile/browsers.config';

// What the oldest browsers lack comes from MDN's data, so a feature that is new next year is caught too.
const { api, javascript, css } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const versions = { safari_ios: oldestBrowsers.ios, chrome_android: oldestBrowsers.chrome };

const isBy = (release, version) => Number.parseFloat(String(release).replace('≤', '')) <= version;

function isMissing(feature) {
  const support = feature?.__compat?.support;
  const isIn = ([browser, version]) =>
    [support[browser]]
      .flat()
      .some(
        ({ flags, prefix, alternative_name, version_added, version_removed }) =>
          !(flags || prefix || alternative_name) &&
          isBy(version_added, version) &&
          !isBy(version_removed, version),
      );
  return Boolean(support) && !Object.entries(versions).every(isIn);
}

/** Each global and each of its members. A name with an underscore is an event or a behaviour, unless it is static. */
const featuresOf = (globals) =>
  Object.entries(globals).flatMap(([owner, feature]) => [
    { owner: 'Window', name: owner, isMissing: isMissing(feature) },
    ...Object.keys(feature)
      .filter((key) => /^[a-z\d]+(_static)?$/i.test(key))
      .map((key) => ({ owner, name: key.replace('_static', ''), isMissing: isMissing(feature[key]) })),
  ]);

const builtIns = featuresOf(javascript.builtins);

/** Takes from a page every JavaScript and web API that one of the oldest browsers lacks. */
export function removeNewerApis(page) {
  const missing = [...builtIns, ...featuresOf(api)].filter((feature) => feature.isMissing);
  return page.addInitScript((features) => {
    const holdersOf = (owner) => (owner === 'Window' ? [window] : [window[owner], window[owner]?.prototype]);
    const targets = features.flatMap(({ owner, name }) => holdersOf(owner).map((holder) => [holder, name]));
    for (const [holder, name] of targets) if (holder) Reflect.deleteProperty(holder, name);
  }, missing);
}

const matchesIn = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))];

/** Newer built-ins have these too, but so do the console, React and react-query. */
const COMMON_NAMES = ['error', 'use', 'notify'];

/** For the code that no journey reaches: calls of newer methods, and lookbehind, which a build cannot rewrite. */
export function findNewerScript(code) {
  const isNewer = (name) => {
    if (COMMON_NAMES.includes(name)) return false;
    const namesakes = builtIns.filter((feature) => feature.name === name);
    return namesakes.length > 0 && namesakes.every((feature) => feature.isMissing);
  };
  // markdown-it's `ruler.at` is a method of its own.
  const calls = matchesIn(code.replaceAll('.ruler.at(', '('), /\.(\w+)\(/g);
  return [...calls.filter(isNewer), ...matchesIn(code, /(\(\?<[=!])/g)];
}

/** The newer parts of a minified stylesheet, but for those under `@supports`. */
export function findNewerStyles(stylesheet) {
  const text = stylesheet.replace(/@supports[^{]*\{([^{}]*\{[^{}]*\})*\}/g, '');
  const types = Object.assign({}, ...Object.values(css.types), css.types);
  const isNewerDeclaration = (declaration) => {
    const [property, value] = declaration.split(':');
    return !isMissing(css.properties[property]) && isMissing(css.properties[property]?.[value]);
  };
  return [
    ...matchesIn(text, /@([a-z-]+)/g).filter((name) => isMissing(css['at-rules'][name])),
    ...matchesIn(text, /:([a-z][a-z-]*)(?=[^;{}]*\{)/g).filter((name) => isMissing(css.selectors[name])),
    ...matchesIn(text, /[{;]([a-z][a-z-]*):/g).filter((name) => isMissing(css.properties[name])),
    ...matchesIn(text, /[{;]([a-z-]+:[a-z-]+)(?=[;}])/g).filter(isNewerDeclaration),
    ...matchesIn(text, /([a-z-]+)\(/g).filter((name) => isMissing(types[name])),
    ...matchesIn(text, /\d([dsl]v(?:[whib]|min|max)|cq(?:[whib]|min|max)|r?lh)\b/g),
  ];
}
