import { CodeXml, Lightbulb, Repeat2, Scale, Settings, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAccountWords } from '../../i18n/account';
import { useCommonWords } from '../../i18n/common';
import { useDevelopWords } from '../../i18n/develop';
import { useWords } from '../../i18n/dictionary';
import { useFormat } from '../../i18n/format';
import { useSuggestionWords } from '../../i18n/makers';
import { useReasonWords } from '../../i18n/reason';
import { useIsOnline } from '../../lib/browser';
import { useCall } from '../../lib/queries';
import { type Profile, useIsProfileUnknown, useProfile } from '../../lib/session';
import { useSignInLink } from '../../lib/sign-in';
import { Callout } from '../../ui/Badges';
import { LinkButton } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Figures } from '../../ui/Figures';
import { Link } from '../../ui/Link';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { Avatar } from '../../ui/Picture';
import { Row } from '../../ui/Row';
import { Empty } from '../../ui/States';
import text from '../../ui/text.module.css';
import { UnknownProfile } from '../../ui/UnknownProfile';
import { LatestRecords } from '../records/LatestRecords';

function Suspension({
  profile: { suspensionReason, suspendedUntil, hidesWords },
}: {
  profile: Profile;
}): ReactElement {
  const t = useWords(useAccountWords, useReasonWords);
  const format = useFormat();
  return (
    <Callout tone="danger" title={t.suspended}>
      <p>{t.reason(suspensionReason)}</p>
      {suspendedUntil && <p>{t.until(format.moment(suspendedUntil))}</p>}
      {hidesWords && <p>{t.wordsHidden}</p>}
      <Link to="/My/cases">{t.seeAndAppeal}</Link>
    </Callout>
  );
}

function MyOverview({ profile }: { profile: Profile }): ReactElement {
  const t = useWords(useSuggestionWords, useDevelopWords, useCommonWords, useAccountWords);
  const isActive = profile.status === 'active';
  const stats = useCall('getUserStats', isActive && {}).data;
  return (
    <>
      {!isActive && <Suspension profile={profile} />}
      <div className={layout.card}>
        <div className={layout.line}>
          <Avatar url={profile.avatarUrl} name={profile.nickname} preset="largeAvatar" />
          <div className={classes(layout.tight, layout.grow)}>
            <h2 className={text.heading}>{profile.nickname}</h2>
            <p className={classes(text.muted, text.twoLines)}>{profile.bio ?? t.noBio}</p>
          </div>
          {isActive && (
            <LinkButton look="plain" to="/User/edit" aria-label={t.editProfile}>
              {t.edit}
            </LinkButton>
          )}
        </div>
        {isActive && (
          <Figures
            figures={[
              { label: t.following, value: stats?.followCount, to: '/MyList/Follow' },
              { label: t.likes, value: stats?.likeCount, to: '/My/like' },
              { label: t.favorites, value: stats?.favoriteCount, to: '/My/favorite' },
              { label: t.footprints, value: stats?.footprintCount, to: '/My/footprint' },
            ]}
          />
        )}
      </div>
      <div className={layout.rows}>
        {isActive && (
          <Row
            icon={CodeXml}
            title={profile.publisherId ? t.developerHome : t.becomePublisher}
            to={profile.publisherId ? '/My/develop' : '/Account/Develop'}
          />
        )}
        {isActive && <Row icon={Repeat2} title={t.switchIdentity} to="/Switch" />}
        {isActive && <Row icon={Lightbulb} title={t.suggestApp} to="/Suggest" />}
        <Row icon={Scale} title={t.myCases} to="/My/cases" />
        <Row icon={Settings} title={t.settings} to="/Setting" />
      </div>
      {isActive && <LatestRecords />}
    </>
  );
}

export function MyPage(): ReactElement {
  const t = useWords(useCommonWords, useAccountWords);
  const profile = useProfile();
  const signInLink = useSignInLink();
  const isOnline = useIsOnline();
  const isUnknown = useIsProfileUnknown();
  return (
    <Page isRoot title={t.my}>
      {profile ? (
        <MyOverview profile={profile} />
      ) : (
        <>
          <div className={layout.panel}>
            {isUnknown && !isOnline ? (
              <UnknownProfile />
            ) : (
              <Empty
                icon={UserRound}
                title={t.guest}
                detail={t.guestDetail}
                action={
                  <LinkButton look="primary" {...signInLink}>
                    {t.signIn}
                  </LinkButton>
                }
              />
            )}
          </div>
          <div className={layout.rows}>
            <Row icon={Settings} title={t.settings} to="/Setting" />
          </div>
        </>
      )}
    </Page>
  );
}
