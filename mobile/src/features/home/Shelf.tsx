import { collectionPath, type Output, pagePath } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useCommonWords } from '../../i18n/common';
import { useTranslated } from '../../i18n/translated';
import { LinkButton } from '../../ui/Button';
import { classes } from '../../ui/classes';
import layout from '../../ui/layout.module.css';
import { AppIcon } from '../../ui/Picture';
import { Section } from '../../ui/Section';
import text from '../../ui/text.module.css';
import { AppGlance } from '../apps/AppGlance';
import { appListPath } from '../apps/app-filter';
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
      <div className={layout.rail}>
        {shelf.apps.map((app) => (
          <Link key={app.applicationId} to={pagePath('app', app.applicationId)} className={styles.tile}>
            <AppIcon url={app.imageUrl} name={translated(app, 'title')} />
            <span className={classes(text.strong, text.oneLine)}>{translated(app, 'title')}</span>
            <span className={classes(text.small, text.twoLines)}>{translated(app, 'summary')}</span>
            <span className={classes(text.small, styles.glance)}>
              <AppGlance app={app} separator={'\n'} />
            </span>
          </Link>
        ))}
      </div>
    </Section>
  );
}
