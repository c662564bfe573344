import { Languages } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useSiteSearch } from '../features/home/use-site-search';
import { useCommonWords } from '../i18n/common';
import { useLanguage } from '../i18n/language';
import { useAddressWith } from '../lib/navigation';
import { useProfile } from '../lib/session';
import { useSignInLink } from '../lib/sign-in';
import { useSiteName } from '../lib/site';
import { useSwitchLanguage } from '../lib/use-switch-language';
import { LinkButton } from '../ui/Button';
import { Link } from '../ui/Link';
import { Logo } from '../ui/Logo';
import { CONTENT_ID } from '../ui/Page';
import { SearchBox } from '../ui/SearchBox';
import text from '../ui/text.module.css';
import { MainMenu } from './MainMenu';
import styles from './SiteHeader.module.css';

function OtherLanguage(): ReactElement {
  const other = useLanguage() === 'en' ? 'zh-CN' : 'en';
  const switchLanguage = useSwitchLanguage();
  return (
    <LinkButton
      look="quiet"
      icon={Languages}
      lang={other}
      hrefLang={other}
      to={useAddressWith()('lang', other)}
      onClick={(event) => {
        event.preventDefault();
        switchLanguage(other);
      }}
    >
      {other === 'en' ? 'English' : '中文'}
    </LinkButton>
  );
}

/** Stands above every page of a wide screen. */
export function SiteHeader(): ReactElement {
  const t = useCommonWords();
  const signInLink = useSignInLink();
  const isSigningIn = /^\/account\//i.test(useLocation().pathname);
  return (
    <header className={styles.header}>
      <a
        href={`#${CONTENT_ID}`}
        className={styles.skip}
        onClick={(event) => {
          // A step in the history would lose the page's place.
          event.preventDefault();
          document.getElementById(CONTENT_ID)?.focus();
        }}
      >
        {t.skipToContent}
      </a>
      <Link to="/Home" className={styles.brand}>
        <Logo />
        <span className={text.oneLine}>{useSiteName()}</span>
      </Link>
      <SearchBox isInHeader {...useSiteSearch()} />
      <MainMenu look="links" />
      <OtherLanguage />
      {!useProfile() && !isSigningIn && (
        <LinkButton look="primary" rel="nofollow" {...signInLink}>
          {t.signIn}
        </LinkButton>
      )}
    </header>
  );
}
