import { appListPath, collectionPath, type Output, pagePath } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useTranslated } from '../../i18n/translated';
import { LinkButton } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Link } from '../../ui/Link';
import { AppIcon } from '../../ui/Picture';
import { Section } from '../../ui/Section';
import text from '../../ui/text.module.css';
import { AppGlance } from '../apps/AppGlance';
import styles from './home.module.css';

export function Shelf({ shelf }: { shelf: Output<'listShelves'>[number] }): ReactElement {
  const t = useCommonWords();
  const translated = useTranslated();
  const whole = shelf.collectionId
    ? collectionPath(shelf.collectionId)
    : appListPath({ sort: shelf.sort ?? '' });
  return (
    <Section
      title={translated(shelf, 'title')}
      action={
        <LinkButton look="plain" to={whole}>
          {t.seeAll}
        </LinkButton>
      }
    >
      <div className={styles.shelf}>
        {shelf.apps.map((app) => (
          <Link key={app.applicationId} to={pagePath('app', app.applicationId)} className={styles.tile}>
            <AppIcon url={app.imageUrl} name={translated(app, 'title')} />
            <span className={classes(styles.name, text.strong, text.oneLine)}>
              {translated(app, 'title')}
            </span>
            <span className={classes(styles.summary, text.twoLines)}>{translated(app, 'summary')}</span>
            <span className={classes(text.small, styles.glance)}>
              <AppGlance app={app} separator={'\n'} />
            </span>
          </Link>
        ))}
      </div>
    </Section>
  );
}
