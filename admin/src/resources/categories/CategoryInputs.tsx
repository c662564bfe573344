import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useRecordContext } from 'react-admin';
import { InputRow } from '../../forms/FormCard';
import { SwitchInput, TextInput } from '../../forms/inputs';
import { RecordInput } from '../../forms/RecordInput';
import type { RecordOf } from '../../providers/resource-table';

export function CategoryInputs(): ReactElement {
  const own = useRecordContext<RecordOf<'categories'>>();
  return (
    <>
      <InputRow>
        <TextInput source="name" limit={limits.name} isRequired />
        <TextInput source="altName" limit={limits.name} helperText="category.altNameHelp" />
      </InputRow>
      <RecordInput
        source="parentId"
        from="categories"
        filter={{ isTopLevel: true }}
        except={own?.id}
        helperText="category.parentHelp"
      />
      <SwitchInput source="isActive" label="form.isShown" helperText="category.hiddenHelp" />
    </>
  );
}
