import { categoryLabel, pagePath, type Row as RowOf } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useLanguage } from '../../i18n/language';
import { useTranslated } from '../../i18n/translated';
import { AppIcon } from '../../ui/Picture';
import { Row } from '../../ui/Row';
import { VerifiedMark } from '../../ui/VerifiedMark';
import { AppGlance } from './AppGlance';

export function AppRow({ app }: { app: RowOf<'listApps'> }): ReactElement {
  const translated = useTranslated();
  const title = translated(app, 'title');
  const origin = [categoryLabel(app.category, useLanguage()), app.publisher?.name];
  return (
    <Row
      to={pagePath('app', app.applicationId)}
      lead={<AppIcon url={app.imageUrl} name={title} />}
      title={title}
      detail={translated(app, 'summary')}
      trail={<VerifiedMark domain={app.verifiedDomain} />}
      note={<AppGlance app={app} otherwise={origin.filter(Boolean).join(' · ')} />}
    />
  );
}
