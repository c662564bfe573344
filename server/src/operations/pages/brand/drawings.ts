import { DEFAULT_ACCENT, type Language, textIn } from '@plaza/shared-api';
import { escapeMarkup } from '../markup';
import { shadesOf } from './accent';

const SVG = 'xmlns="http://www.w3.org/2000/svg"';

/** Dark enough for white to stand on it. */
const groundOf = (accentColor: string | null): string =>
  shadesOf(accentColor ?? DEFAULT_ACCENT, 'light').accent;

const TILES =
  '<g fill="#fff"><rect x="13" y="13" width="10" height="10" rx="3"/><circle cx="30" cy="18" r="5" opacity=".7"/>' +
  '<rect x="13" y="25" width="10" height="10" rx="3"/><rect x="25" y="25" width="10" height="10" rx="3"/></g>';

/** The icon of a site with no logo. A maskable one fills its square, because the device cuts the shape. */
export function defaultIcon(accentColor: string | null, isMaskable = false): string {
  return `<svg ${SVG} viewBox="0 0 48 48"><rect width="48" height="48" rx="${isMaskable ? 0 : 11}" fill="${groundOf(accentColor)}"/>${TILES}</svg>`;
}

const NAME_SIZE = 16;

/** The reader's font is not known, so the width is an estimate, and `textLength` makes the name fit it. */
const widthOf = (name: string): number =>
  [...name].reduce(
    (sum, character) =>
      sum +
      (character > '\u2e7f'
        ? 1
        : /[A-Zmw]/.test(character)
          ? 0.72
          : /[ ijlt.,'!]/.test(character)
            ? 0.32
            : 0.57),
    0,
  );

/** What a maker puts on their own site. */
export function listedBadge(name: string, accentColor: string | null, language: Language): string {
  const lead = textIn(language, ['已收录于', 'Listed on']);
  const nameWidth = Math.round(widthOf(name) * NAME_SIZE);
  const width = 48 + Math.max(nameWidth, 48) + 16;
  return `<svg ${SVG} width="${width}" height="48" viewBox="0 0 ${width} 48" role="img">
<title>${lead} ${escapeMarkup(name)}</title>
<rect width="${width}" height="48" rx="10" fill="${groundOf(accentColor)}"/>${TILES}
<g fill="#fff" font-family="system-ui, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif">
<text x="46" y="19" font-size="10">${lead}</text>
<text x="46" y="36" font-size="${NAME_SIZE}" font-weight="600" textLength="${nameWidth}" lengthAdjust="spacingAndGlyphs">${escapeMarkup(name)}</text>
</g></svg>`;
}
