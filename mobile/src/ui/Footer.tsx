import { feedPath, isInAppPath } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useCommonWords } from '../i18n/common';
import { useLanguage } from '../i18n/language';
import { useIsWide } from '../lib/browser';
import { useSite } from '../lib/site';
import { classes } from './classes';
import styles from './Footer.module.css';
import { Link } from './Link';
import layout from './layout.module.css';
import { NEW_TAB } from './outside-link';

/** A phone has the site's own pages under Settings, so there it holds only what the operator has added. */
export function Footer({ look }: { look: 'foot' | 'side' | 'phone' }): ReactElement {
  const t = useCommonWords();
  const language = useLanguage();
  const site = useSite();
  const hasOwnPages = useIsWide() && look !== 'phone';
  const isBare = !site?.footerLinks.length && !site?.supportContact && !site?.filingNumber;
  return (
    <footer
      className={classes(
        styles.footer,
        styles[look],
        isBare && layout.wideOnly,
        look === 'phone' && layout.phoneOnly,
      )}
    >
      {site?.footerLinks.map(({ names, url }) => (
        <Link key={url + names.en} to={url} {...(!isInAppPath(url) && NEW_TAB)}>
          {names[language]}
        </Link>
      ))}
      {hasOwnPages && (
        <div className={classes(styles.own, layout.wideOnly)}>
          <Link to="/Setting/About">{t.about}</Link>
          <Link to="/Setting/PrivacyPolicy">{t.privacyPolicy}</Link>
          <Link to="/Setting/UserAgreement">{t.userAgreement}</Link>
          <a href={feedPath({}, language)}>{t.feed}</a>
        </div>
      )}
      {site?.supportContact && (
        <p>
          {t.support} · {site.supportContact}
        </p>
      )}
      {/* A filing number must link to the ministry's register. */}
      {site?.filingNumber && (
        <a href="https://beian.miit.gov.cn/" {...NEW_TAB}>
          {site.filingNumber}
        </a>
      )}
    </footer>
  );
}
