import { pagePath, type Row as RowOf } from '@plaza/shared-api';
import { Bookmark, Footprints, Heart, X } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { useAccountWords } from '../../i18n/account';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { useFormat } from '../../i18n/format';
import { useTranslated } from '../../i18n/translated';
import { api } from '../../lib/api';
import { askFirst } from '../../lib/confirm';
import { useChoice } from '../../lib/navigation';
import { type List, useList } from '../../lib/queries';
import { useAction } from '../../lib/use-action';
import { Button, IconButton } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { EndlessList } from '../../ui/EndlessList';
import { Page } from '../../ui/Page';
import { AppIcon } from '../../ui/Picture';
import { Row } from '../../ui/Row';
import { Empty } from '../../ui/States';
import styles from './records.module.css';

type UserRecord = RowOf<'listRecords'>;

const icons = { likes: Heart, favorites: Bookmark, footprints: Footprints };

interface RecordPageProps {
  kind: keyof typeof icons;
  list: List<UserRecord>;
  clear(): Promise<unknown>;
  filter?: ReactElement;
}

function RecordPage({ kind, list, clear, filter }: RecordPageProps): ReactElement {
  const t = useWords(useCommonWords, useAccountWords);
  const format = useFormat();
  const translated = useTranslated();
  const clearing = useAction(clear);
  const removing = useAction((id: number) => api.deleteRecord({ id }));
  const dayOf = (record: UserRecord | undefined): string | undefined =>
    kind === 'footprints' && record ? format.day(record.createdAt) : undefined;
  const askToClear = (): void =>
    askFirst({ title: t.clearList, action: t.clear, onConfirm: clearing.mutate });
  return (
    <Page
      title={t[kind]}
      actions={
        list.rows.length > 0 && (
          <Button look="plain" onClick={askToClear}>
            {t.clear}
          </Button>
        )
      }
    >
      {filter}
      <EndlessList
        list={list}
        empty={<Empty icon={icons[kind]} title={t.nothingHere} detail={t.recordsDetail} />}
      >
        {(record, index) => {
          const { targetType, targetId, imageUrl } = record.content;
          const title = translated(record.content, 'title');
          return (
            <Fragment key={record.id}>
              {dayOf(record) !== dayOf(list.rows[index - 1]) && (
                <h2 className={styles.day}>{dayOf(record)}</h2>
              )}
              <Row
                to={pagePath(targetType, targetId)}
                lead={<AppIcon url={imageUrl} name={title} />}
                title={title}
                note={`${targetType === 'app' ? t.app : t.post} · ${kind === 'footprints' ? format.clock(record.createdAt) : format.ago(record.createdAt)}`}
                actions={
                  <IconButton
                    icon={X}
                    label={t.removeNamed(title)}
                    onClick={() => removing.mutate(record.id)}
                  />
                }
              />
            </Fragment>
          );
        }}
      </EndlessList>
    </Page>
  );
}

export function LikesPage(): ReactElement {
  return (
    <RecordPage
      kind="likes"
      list={useList('listRecords', { recordType: 'like' })}
      clear={() => api.clearRecords({ recordType: 'like' })}
    />
  );
}

export function FavoritesPage(): ReactElement {
  return (
    <RecordPage
      kind="favorites"
      list={useList('listRecords', { recordType: 'favorite' })}
      clear={() => api.clearRecords({ recordType: 'favorite' })}
    />
  );
}

export function FootprintsPage(): ReactElement {
  const t = useWords(useCommonWords, useAccountWords);
  const [choice, choose] = useChoice('kind', ['all', 'appFootprint', 'contentFootprint']);
  const recordType = choice === 'all' ? undefined : choice;
  return (
    <RecordPage
      kind="footprints"
      list={useList('listFootprints', { recordType })}
      clear={() => (recordType ? api.clearRecords({ recordType }) : api.clearFootprints())}
      filter={
        <Choices
          look="tabs"
          label={t.kind}
          value={choice}
          onChange={choose}
          options={[
            ['all', t.all],
            ['appFootprint', t.apps],
            ['contentFootprint', t.posts],
          ]}
        />
      }
    />
  );
}
