import type { ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import type { TextKey } from '../i18n/dictionary';
import { useText } from '../i18n/use-text';
import type { Fields } from '../providers/changed-fields';
import { dataProvider } from '../providers/data-provider';
import { type ResourceName, specOf } from '../providers/resource-table';
import { Allowed } from '../ui/Allowed';
import { Page } from '../ui/Page';
import { ApiForm } from './ApiForm';
import { EditForm } from './EditForm';
import { FormCard, type FormCardProps } from './FormCard';
import { useDone } from './use-done';

interface RecordPageProps extends Pick<FormCardProps, 'preview' | 'children'> {
  resource: ResourceName;
  titles: { create: TextKey; edit: TextKey };
  /** A new record's first values. */
  defaults?: Fields;
  createLabel?: TextKey;
  /** From the form's values to what the API takes. */
  transform?: (values: Fields) => Fields;
}

/** The page that creates a resource's record or, when the route has an id, edits one. */
export function RecordPage({
  resource,
  titles,
  defaults,
  createLabel,
  transform = (values) => values,
  ...card
}: RecordPageProps): ReactElement {
  const t = useText();
  const { id } = useParams();
  const navigate = useNavigate();
  const done = useDone();
  const list = `/${resource}`;
  const leave = (): void => void navigate(list);

  async function create(values: Fields): Promise<void> {
    await dataProvider.create(resource, { data: transform(values) });
    done('done.created');
  }

  return (
    <Allowed call={specOf(resource)[id ? 'edit' : 'create']}>
      <Page title={t(id ? titles.edit : titles.create)} back={list}>
        {id ? (
          <EditForm
            {...card}
            key={id}
            queryKey={[resource, id]}
            load={async () => (await dataProvider.getOne(resource, { id })).data}
            save={(values, previousData) =>
              dataProvider.update(resource, { id, data: transform(values), previousData })
            }
            onSaved={leave}
            cancelTo={list}
          />
        ) : (
          <ApiForm initial={defaults} send={create} onSent={leave} asksBeforeLeaving>
            <FormCard {...card} submitLabel={createLabel} cancelTo={list} />
          </ApiForm>
        )}
      </Page>
    </Allowed>
  );
}
