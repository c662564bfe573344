import { appListPath, type FacetKind, facetKinds, type Output } from '@plaza/shared-api';
import type { ReactNode } from 'react';
import { useLanguage } from '../../i18n/language';
import { useListingWords } from '../../i18n/listing';
import { useIsWide } from '../../lib/browser';
import { ChipLink, Chips } from '../../ui/Chip';
import { classes } from '../../ui/classes';
import layout from '../../ui/layout.module.css';
import { Section } from '../../ui/Section';
import { Time } from '../../ui/Time';
import text from '../../ui/text.module.css';
import { facetName } from '../apps/app-filter';
import styles from './AppPage.module.css';

/** Each fact is a link to the apps that share it. */
export function AppFacts({ app }: { app: Output<'getApp'> }): ReactNode {
  const t = useListingWords();
  const language = useLanguage();
  const facts: Record<FacetKind, readonly string[]> = {
    platform: app.platforms,
    pricing: app.pricing ? [app.pricing] : [],
    license: app.licenses,
    tag: app.tags,
    alternativeTo: app.alternativeTo,
  };
  const isWide = useIsWide();
  const kinds = facetKinds.filter((kind) => facts[kind].length > 0);
  return (
    (isWide || kinds.length > 0) && (
      <div className={kinds.length === 0 ? layout.wideOnly : undefined}>
        <Section title={t.information}>
          <dl className={layout.rows}>
            {kinds.map((kind) => (
              <div key={kind} className={styles.fact}>
                <dt className={text.muted}>{t[kind]}</dt>
                <dd>
                  <Chips>
                    {facts[kind].map((value) => (
                      <ChipLink key={value} to={appListPath({ [kind]: value })}>
                        {facetName(kind, value, language)}
                      </ChipLink>
                    ))}
                  </Chips>
                </dd>
              </div>
            ))}
            {isWide && (
              <div className={classes(styles.fact, layout.wideOnly)}>
                <dt className={text.muted}>{t.listed}</dt>
                <dd>
                  <Time at={app.createdAt} as="day" className={styles.listed} />
                </dd>
              </div>
            )}
          </dl>
        </Section>
      </div>
    )
  );
}
