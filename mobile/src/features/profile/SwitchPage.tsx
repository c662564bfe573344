import { CodeXml, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAccountWords } from '../../i18n/account';
import { api } from '../../lib/api';
import { useLeaveFor } from '../../lib/navigation';
import { updateProfile, useProfile } from '../../lib/session';
import { useAction } from '../../lib/use-action';
import { Tag } from '../../ui/Badges';
import { Button } from '../../ui/Button';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { Row } from '../../ui/Row';
import { MyPublisherApplication } from '../publisher-application/PublisherApplicationStatus';

export function SwitchPage(): ReactElement {
  const t = useAccountWords();
  const leaveFor = useLeaveFor();
  const profile = useProfile();
  const isDevMode = profile?.isDevMode ?? false;
  const switching = useAction(
    // The call flips the mode, so the wish tells a retry from a switch back.
    (_wantsDevMode: boolean, once) => api.switchMode({}, once),
    (mode) => {
      updateProfile(mode);
      leaveFor(mode.isDevMode ? '/My/develop' : '/My/user');
    },
  );
  const current = <Tag tone="accent">{t.current}</Tag>;
  return (
    <Page width="form" title={t.switchIdentity}>
      <div className={layout.rows}>
        <Row icon={UserRound} title={t.userMode} detail={t.userModeDetail} trail={!isDevMode && current} />
        <Row
          icon={CodeXml}
          title={t.developerMode}
          detail={t.developerModeDetail}
          trail={isDevMode && current}
        />
      </div>
      {isDevMode || profile?.publisherId ? (
        <Button look="primary" disabled={switching.isPending} onClick={() => switching.mutate(!isDevMode)}>
          {isDevMode ? t.switchToUser : t.switchToDeveloper}
        </Button>
      ) : (
        <MyPublisherApplication />
      )}
    </Page>
  );
}
