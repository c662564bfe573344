import { type Language, linkKindNames, platformNames, pricingNames, textIn } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useLanguage } from '../../i18n/use-text';
import type { RecordOf } from '../../providers/resource-table';
import { forJudging } from '../../ui/Formatted';
import { Facts, OuterLink } from '../../ui/text';

type App = RecordOf<'applications'>;
export type MoreLink = App['links'][number];

/** "Download · Android". */
export function linkLabel({ kind, platform }: MoreLink, language: Language): string {
  const names = [linkKindNames[kind], ...(platform ? [platformNames[platform]] : [])];
  return names.map((name) => textIn(language, name)).join(' · ');
}

/** Everything that a listing says, in every language, with each link's whole address. */
export function AppFacts({ app }: { app: App }): ReactElement {
  const language = useLanguage();
  const links = app.links.map((link) => (
    <div key={JSON.stringify(link)}>
      {linkLabel(link, language)}: <OuterLink href={link.url} />
    </div>
  ));
  return (
    <Facts
      facts={{
        title: app.title,
        titleZh: app.titleZh,
        titleEn: app.titleEn,
        link: <OuterLink href={app.link} />,
        summary: app.summary,
        summaryZh: app.summaryZh,
        summaryEn: app.summaryEn,
        description: forJudging(app.description),
        descriptionZh: forJudging(app.descriptionZh),
        descriptionEn: forJudging(app.descriptionEn),
        platforms: app.platforms.map((platform) => textIn(language, platformNames[platform])).join(' · '),
        pricing: app.pricing && textIn(language, pricingNames[app.pricing]),
        licenses: app.licenses.join(' · '),
        alternativeTo: app.alternativeTo.join(' · '),
        tags: app.tags.join(' · '),
        links: links.length > 0 && links,
      }}
    />
  );
}
