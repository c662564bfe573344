import { categoryLabel, pagePath, type Row as RowOf } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useLanguage } from '../../i18n/language';
import { AppIcon } from '../../ui/Picture';
import { Row } from '../../ui/Row';

export function AppRow({ app }: { app: RowOf<'listApps'> }): ReactElement {
  const note = [categoryLabel(app.category, useLanguage()), app.publisher?.name].filter(Boolean).join(' · ');
  return (
    <Row
      to={pagePath('app', app.applicationId)}
      lead={<AppIcon url={app.imageUrl} name={app.title} />}
      title={app.title}
      detail={app.summary}
      note={note}
    />
  );
}
