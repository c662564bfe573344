import { limits, type Row } from '@plaza/shared-api';
import { type ReactElement, useState } from 'react';
import { useAccountWords } from '../../i18n/account';
import { useCaseWords } from '../../i18n/cases';
import { useWords } from '../../i18n/dictionary';
import { useFormat } from '../../i18n/format';
import { useReasonWords } from '../../i18n/reason';
import { api } from '../../lib/api';
import { useDraftForm } from '../../lib/use-draft-form';
import { Tag } from '../../ui/Badges';
import { Button } from '../../ui/Button';
import { DraftForm } from '../../ui/DraftForm';
import { Field } from '../../ui/Field';
import layout from '../../ui/layout.module.css';
import { Sheet } from '../../ui/Sheet';
import { Time } from '../../ui/Time';
import text from '../../ui/text.module.css';

type Sanction = Row<'listMySanctions'>;

export function OutcomeTag({ outcome }: Pick<Row<'listMyReports'>, 'outcome'>): ReactElement {
  const t = useCaseWords();
  if (!outcome) return <Tag tone="warning">{t.waiting}</Tag>;
  return (
    <Tag
      tone={outcome === 'granted' || outcome === 'removed' || outcome === 'suspended' ? 'accent' : 'neutral'}
    >
      {t[outcome]}
    </Tag>
  );
}

function AppealSheet({ sanctionId, onClose }: { sanctionId: number; onClose(): void }): ReactElement {
  const t = useCaseWords();
  const form = useDraftForm({
    name: `appeal.${sanctionId}`,
    saved: { text: '' },
    send: ({ values }, once) => api.appeal({ sanctionId, ...values }, once),
    onDone: onClose,
  });
  return (
    <Sheet title={t.appeal} onClose={onClose}>
      <DraftForm form={form} action={t.sendAppeal}>
        <Field label={t.appealText} rows={5} limit={limits.note} hint={t.appealOnce} {...form.bind('text')} />
      </DraftForm>
    </Sheet>
  );
}

export function SanctionCard({ sanction }: { sanction: Sanction }): ReactElement {
  const t = useWords(useReasonWords, useAccountWords, useCaseWords);
  const format = useFormat();
  const [isAppealing, setIsAppealing] = useState(false);
  const { appeal, liftedAt, until } = sanction;
  return (
    <article className={layout.card}>
      <div className={layout.spread}>
        <h2>
          {t[sanction.kind]} · {t[sanction.targetType]}
        </h2>
        <Tag tone={liftedAt ? 'neutral' : 'danger'}>{liftedAt ? t.ended : t.inForce}</Tag>
      </div>
      <div className={layout.tight}>
        <p>“{sanction.title}”</p>
        <p className={text.muted}>{t.reason(sanction.reason)}</p>
        {until && !liftedAt && <p className={text.muted}>{t.until(format.moment(until))}</p>}
        <Time at={sanction.createdAt} as="moment" className={text.small} />
      </div>
      {appeal && (
        <div className={layout.quote}>
          <div className={layout.spread}>
            <strong>{t.myAppeal}</strong>
            <OutcomeTag outcome={appeal.outcome} />
          </div>
          <p>{appeal.text}</p>
          {appeal.reason && <p className={text.muted}>{t.reason(appeal.reason)}</p>}
        </div>
      )}
      {!appeal && !liftedAt && <Button onClick={() => setIsAppealing(true)}>{t.appeal}</Button>}
      {isAppealing && <AppealSheet sanctionId={sanction.id} onClose={() => setIsAppealing(false)} />}
    </article>
  );
}
