import type { ReactElement } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useLanguage } from '../../i18n/language';
import { useCall } from '../../lib/queries';
import layout from '../../ui/layout.module.css';
import { Markdown } from '../../ui/Markdown';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/States';

const SHORT_FIRST_LINE = /(^|\n\n)(?![-*+>] |\d+[.)] )(.{1,40}\n)(?=.)/g;

/** Before these pages were Markdown, a paragraph's short first line was its heading. Text without headings still reads so. */
const withHeadings = (written: string): string =>
  /^(#{1,6} |```|[=-]{3})/m.test(written) ? written : written.replace(SHORT_FIRST_LINE, '$1# $2');

function SiteTextPage({ name }: { name: 'about' | 'privacyPolicy' | 'userAgreement' }): ReactElement {
  const t = useCommonWords();
  const language = useLanguage();
  return (
    <Page title={t[name]}>
      <Loaded query={useCall('getSite')}>
        {(site) => (
          <article className={layout.card}>
            <Markdown under={1}>{withHeadings(site[name][language])}</Markdown>
          </article>
        )}
      </Loaded>
    </Page>
  );
}

export const AboutPage = (): ReactElement => <SiteTextPage name="about" />;
export const PrivacyPolicyPage = (): ReactElement => <SiteTextPage name="privacyPolicy" />;
export const UserAgreementPage = (): ReactElement => <SiteTextPage name="userAgreement" />;
