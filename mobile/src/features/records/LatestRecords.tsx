import { pagePath } from '@plaza/shared-api';
import type { ReactNode } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useTranslated } from '../../i18n/translated';
import { useCall } from '../../lib/queries';
import { LinkButton } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Link } from '../../ui/Link';
import layout from '../../ui/layout.module.css';
import { AppIcon } from '../../ui/Picture';
import { Section } from '../../ui/Section';
import { Loaded } from '../../ui/States';
import text from '../../ui/text.module.css';
import styles from './records.module.css';

const lists = [
  ['likes', '/My/like'],
  ['favorites', '/My/favorite'],
  ['footprints', '/My/footprint'],
] as const;

export function LatestRecords(): ReactNode {
  const t = useCommonWords();
  const translated = useTranslated();
  return (
    <Loaded query={useCall('getLatestRecords')}>
      {(latest) =>
        lists
          .filter(([kind]) => latest[kind].length > 0)
          .map(([kind, to]) => (
            <Section
              key={kind}
              title={t[kind]}
              action={
                <LinkButton look="plain" to={to}>
                  {t.seeAll}
                </LinkButton>
              }
            >
              <div className={classes(layout.panel, styles.tiles)}>
                {latest[kind].slice(0, 4).map(({ id, content }) => (
                  <Link key={id} to={pagePath(content.targetType, content.targetId)} className={styles.tile}>
                    <AppIcon url={content.imageUrl} name={translated(content, 'title')} />
                    <span className={text.oneLine}>{translated(content, 'title')}</span>
                  </Link>
                ))}
              </div>
            </Section>
          ))
      }
    </Loaded>
  );
}
