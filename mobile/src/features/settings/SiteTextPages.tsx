import type { ApiError, Output } from '@plaza/shared-api';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useAccountWords } from '../../i18n/account';
import { useLanguage } from '../../i18n/language';
import { siteOptions, useSite } from '../../lib/site';
import { classes } from '../../ui/classes';
import layout from '../../ui/layout.module.css';
import { Markdown } from '../../ui/Markdown';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/States';
import text from '../../ui/text.module.css';
import styles from './settings.module.css';

const SHORT_FIRST_LINE = /(^|\n\n)(?![-*+>] |\d+[.)] )(.{1,40}\n)(?=.)/g;

export function SiteFooter(): ReactElement {
  const t = useAccountWords();
  const site = useSite();
  return (
    <div className={classes(styles.footer, text.small)}>
      {site?.supportContact && (
        <p>
          {t.support} · {site.supportContact}
        </p>
      )}
      {/* A filing number must link to the ministry's register. */}
      {site?.filingNumber && (
        <a href="https://beian.miit.gov.cn/" target="_blank" rel="noreferrer">
          {site.filingNumber}
        </a>
      )}
    </div>
  );
}

/** Before these pages were Markdown, a paragraph's short first line was its heading. Text without headings still reads so. */
const withHeadings = (written: string): string =>
  /^(#{1,6} |```|[=-]{3})/m.test(written) ? written : written.replace(SHORT_FIRST_LINE, '$1# $2');

function SiteTextPage({ name }: { name: 'about' | 'privacyPolicy' | 'userAgreement' }): ReactElement {
  const t = useAccountWords();
  const language = useLanguage();
  return (
    <Page title={t[name]}>
      <Loaded query={useQuery<Output<'getSite'>, ApiError>(siteOptions)}>
        {(site) => (
          <article className={layout.card}>
            <Markdown under={1}>{withHeadings(site[name][language])}</Markdown>
          </article>
        )}
      </Loaded>
      <SiteFooter />
    </Page>
  );
}

export const AboutPage = (): ReactElement => <SiteTextPage name="about" />;
export const PrivacyPolicyPage = (): ReactElement => <SiteTextPage name="privacyPolicy" />;
export const UserAgreementPage = (): ReactElement => <SiteTextPage name="userAgreement" />;
