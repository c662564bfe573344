import { type FeedSubject, feedPath } from '@plaza/shared-api';
import { Rss } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommonWords } from '../i18n/common';
import { useLanguage } from '../i18n/language';
import styles from './Button.module.css';
import { classes } from './classes';
import layout from './layout.module.css';
import { WideOnly } from './WideOnly';

/** For a wide screen's page heading. A feed reader on a phone finds the feed in the page's metadata. */
export function FeedLink({ subject }: { subject: FeedSubject }): ReactElement {
  const { feed } = useCommonWords();
  return (
    <WideOnly>
      <a
        href={feedPath(subject, useLanguage())}
        className={classes(styles.icon, layout.wideOnly)}
        aria-label={feed}
        title={feed}
      >
        <Rss size={20} />
      </a>
    </WideOnly>
  );
}
