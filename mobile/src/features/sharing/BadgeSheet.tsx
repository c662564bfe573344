import { badgePath } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useDetailWords } from '../../i18n/detail';
import { useLanguage } from '../../i18n/language';
import { useSiteName } from '../../lib/site';
import { Copyable } from '../../ui/Copyable';
import layout from '../../ui/layout.module.css';
import { Sheet } from '../../ui/Sheet';
import text from '../../ui/text.module.css';

/** The site's name stays text in both HTML and Markdown, which read these references alike. */
const asText = (words: string): string =>
  words.replace(/[&<>"[\]\\*_`]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The "Listed on" badge for the page at `path`, ready to paste. */
export function BadgeSheet({ path, onClose }: { path: string; onClose(): void }): ReactElement {
  const t = useDetailWords();
  const label = t.listedOn(useSiteName());
  const [page, image] = [path, badgePath(useLanguage())].map((each) => location.origin + each);
  return (
    <Sheet title={t.badge} onClose={onClose}>
      <p className={text.muted}>{t.badgeDetail}</p>
      <div className={layout.centred}>
        <img src={image} alt={label} height={48} />
      </div>
      <Copyable label="HTML">{`<a href="${page}"><img src="${image}" alt="${asText(label)}" height="48"></a>`}</Copyable>
      <Copyable label="Markdown">{`[![${asText(label)}](${image})](${page})`}</Copyable>
    </Sheet>
  );
}
