import { Card, Stack } from '@mui/material';
import { type Input, isImportant } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { isMoment } from '../../forms/moments';
import { useText } from '../../i18n/use-text';
import { Formatted } from '../../ui/Formatted';
import { PhoneFrame } from '../../ui/PhoneFrame';
import { Tag } from '../../ui/Tag';
import { Muted, Prose, Time } from '../../ui/text';

export function MessagePreview(): ReactElement {
  const t = useText();
  const { title, content, titleEn, contentEn, type, priority, publishAt } =
    useWatch<Input<'adminCreateSystemMessage'>>();
  const hasTag = isImportant({ type, priority });
  const render = (heading: string | undefined, body: string | undefined): ReactElement => (
    <Card component={Stack} spacing={1} sx={{ p: 2 }}>
      <Prose>
        <strong>{heading || t('field.title')}</strong>
      </Prose>
      {(hasTag || isMoment(publishAt)) && (
        <Muted>
          {hasTag && <Tag tone={priority === 'urgent' ? 'error' : 'warning'}>{t('message.important')}</Tag>}{' '}
          {isMoment(publishAt) && <Time value={publishAt} />}
        </Muted>
      )}
      <Formatted text={body || t('field.content')} />
    </Card>
  );
  return (
    <PhoneFrame>
      {render(title, content)}
      {(titleEn || contentEn) && render(titleEn || title, contentEn || content)}
    </PhoneFrame>
  );
}
