import type { ReactElement } from 'react';
import { useHomeWords } from '../../i18n/home';
import { useLanguage } from '../../i18n/language';
import { useSite } from '../../lib/site';
import styles from './Welcome.module.css';

/** Opens Home on a wide screen when no banner does, for a visitor who does not know the site. */
export function Welcome({ appCount }: { appCount: number | undefined }): ReactElement {
  const t = useHomeWords();
  const language = useLanguage();
  return (
    <div className={styles.welcome}>
      <p className={styles.tagline}>{useSite()?.tagline[language]}</p>
      <p className={styles.count}>{appCount ? t.appCount(appCount) : null}</p>
    </div>
  );
}
