import { type Colord, colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import mix from 'colord/plugins/mix';

extend([a11y, mix]);

/** WCAG's 4.5 for text, with a margin for rounding. */
const CONTRAST = 4.6;
const STEP = 0.01;

/** From the mobile client's `base.css`. `sunken` is the ground that leaves the least contrast in each theme. */
const themes = {
  light: { surface: '#ffffff', sunken: '#eef0f4', tintShare: 0.1, step: -STEP },
  dark: { surface: '#191c23', sunken: '#252933', tintShare: 0.16, step: STEP },
};

export interface Shades {
  accent: string;
  /** A faint ground, on which `accent` can be read too. */
  tint: string;
}

/** The nearest shade of the colour that can be read as text on every ground of the theme. */
export function shadesOf(color: string, theme: keyof typeof themes): Shades {
  const { surface, sunken, tintShare, step } = themes[theme];
  const tintOf = (shade: Colord): Colord => colord(surface).mix(shade, tintShare);
  let shade = colord(color);
  for (let steps = 1; Math.min(shade.contrast(sunken), shade.contrast(tintOf(shade))) < CONTRAST; steps++)
    shade = colord(color).lighten(steps * step);
  return { accent: shade.toHex(), tint: tintOf(shade).toHex() };
}

export function accentStyle(color: string): string {
  const properties = (['light', 'dark'] as const).flatMap((theme) =>
    Object.entries(shadesOf(color, theme)).map(([name, value]) => `--brand-${name}-${theme}:${value}`),
  );
  return `:root{${properties.join(';')}}`;
}
