import { FileText, Info, QrCode, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAccountWords } from '../../i18n/account';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { useLanguage } from '../../i18n/language';
import { useProfile } from '../../lib/session';
import { useStore } from '../../lib/store';
import { themeStore } from '../../lib/theme';
import { useSwitchLanguage } from '../../lib/use-switch-language';
import { Choices } from '../../ui/Choices';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { Row } from '../../ui/Row';
import text from '../../ui/text.module.css';
import { LeavingSettings, PrivacySettings } from './AccountSettings';
import { MailSettings } from './MailSettings';

export function SettingsPage(): ReactElement {
  const t = useWords(useCommonWords, useAccountWords);
  const profile = useProfile();
  return (
    <Page title={t.settings}>
      <div className={layout.card}>
        <h2 className={text.muted}>{t.language}</h2>
        <Choices
          look="segments"
          label={t.language}
          value={useLanguage()}
          onChange={useSwitchLanguage()}
          options={[
            ['zh-CN', '中文'],
            ['en', 'English'],
          ]}
        />
        <h2 className={text.muted}>{t.theme}</h2>
        <Choices
          look="segments"
          label={t.theme}
          value={useStore(themeStore)}
          onChange={themeStore.set}
          options={[
            ['system', t.system],
            ['light', t.light],
            ['dark', t.dark],
          ]}
        />
      </div>
      {profile?.status === 'active' && <MailSettings />}
      {profile && <PrivacySettings profile={profile} />}
      <div className={layout.rows}>
        <Row icon={Info} title={t.about} to="/Setting/About" />
        <Row icon={ShieldCheck} title={t.privacyPolicy} to="/Setting/PrivacyPolicy" />
        <Row icon={FileText} title={t.userAgreement} to="/Setting/UserAgreement" />
        <Row icon={QrCode} title={t.shareSite} to="/QrCode" />
      </div>
      {profile && <LeavingSettings />}
    </Page>
  );
}
