import type { Row } from '@plaza/shared-api';
import type { ReactElement, ReactNode } from 'react';
import { useTranslated } from '../../i18n/translated';
import { classes } from '../../ui/classes';
import layout from '../../ui/layout.module.css';
import { Markdown } from '../../ui/Markdown';
import { Time } from '../../ui/Time';
import text from '../../ui/text.module.css';
import styles from './Release.module.css';

interface ReleaseProps {
  release: Row<'listUpdates'>['release'];
  actions?: ReactNode;
  children?: ReactNode;
}

export function Release({ release, actions, children }: ReleaseProps): ReactElement {
  const notes = useTranslated()(release, 'notes');
  return (
    <article className={layout.entry}>
      <div className={layout.spread}>
        <div className={classes(layout.tight, layout.grow)}>
          <h3>{release.version}</h3>
          <Time at={release.releasedAt} as="day" className={text.small} />
        </div>
        <div className={styles.actions}>{actions}</div>
      </div>
      {children}
      {notes && <Markdown under={3}>{notes}</Markdown>}
    </article>
  );
}
