import type { Input } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { ActionButton } from '../../forms/ActionButton';
import { RecordInput } from '../../forms/RecordInput';
import { useText } from '../../i18n/use-text';
import { SelectedNames, useShownSelection } from '../../lists/selection';
import { api } from '../../providers/api';
import { UpkeepAction } from '../upkeep/UpkeepAction';

type Change = Omit<Input<'bulkUpdateApps'>, 'ids'>;

export function AppBulkActions(): ReactElement {
  const t = useText();
  const { onUnselectItems } = useListContext();
  const ids = useShownSelection().map(({ id }) => id);
  async function run(change: Change): Promise<void> {
    await api.bulkUpdateApps({ ...change, ids });
    onUnselectItems();
  }
  const common = {
    access: 'bulkUpdateApps',
    run,
    subject: t('list.selected', { count: ids.length }),
    doneText: 'done.saved',
  } as const;
  return (
    <>
      <ActionButton<Change> {...common} label="app.move">
        <SelectedNames />
        <RecordInput source="categoryId" from="categories" isRequired />
      </ActionButton>
      <ActionButton<Change>
        {...common}
        label="action.show"
        explanation="app.showHelp"
        initial={{ isActive: true }}
      >
        <SelectedNames />
      </ActionButton>
      <ActionButton<Change>
        {...common}
        label="action.hide"
        explanation="app.hideHelp"
        initial={{ isActive: false }}
      >
        <SelectedNames />
      </ActionButton>
      <UpkeepAction ids={ids} />
    </>
  );
}
