import { Card, Stack } from '@mui/material';
import type { Input } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useText } from '../../i18n/use-text';
import { PhoneFrame } from '../../ui/PhoneFrame';
import { Tag } from '../../ui/Tag';
import { Muted, Prose, Time } from '../../ui/text';

export function MessagePreview(): ReactElement {
  const t = useText();
  const {
    title,
    content,
    titleEn,
    contentEn,
    type = 'notice',
    priority = 'normal',
    publishAt,
  } = useWatch<Input<'adminCreateSystemMessage'>>();
  const render = (heading: string | undefined, body: string | undefined): ReactElement => (
    <Card component={Stack} spacing={1} sx={{ p: 2 }}>
      <Muted>
        <Tag tone={type === 'warning' ? 'warning' : 'primary'}>{t(`messageType.${type}`)}</Tag>{' '}
        {(priority === 'high' || priority === 'urgent') && (
          <Tag tone="error">{t(`priority.${priority}`)}</Tag>
        )}{' '}
        {publishAt && <Time value={publishAt} />}
      </Muted>
      <Prose>
        <strong>{heading || t('field.title')}</strong>
      </Prose>
      <Prose>{body || t('field.content')}</Prose>
    </Card>
  );
  return (
    <PhoneFrame>
      {render(title, content)}
      {(titleEn || contentEn) && render(titleEn || title, contentEn || content)}
    </PhoneFrame>
  );
}
