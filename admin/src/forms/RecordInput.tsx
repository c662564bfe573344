import type { ReactElement } from 'react';
import { AutocompleteInput, ReferenceInput } from 'react-admin';
import { useText } from '../i18n/use-text';
import { PATH_SEPARATOR, useCategoryNames } from '../providers/categories';
import type { Fields } from '../providers/changed-fields';
import type { RecordOf } from '../providers/resource-table';
import { type InputProps, inputProps } from './input-props';

export type Pickable = 'applications' | 'categories' | 'publishers' | 'users' | 'staff';

type RecordInputProps<Name extends Pickable> = InputProps & {
  from: Name;
  /** Narrows what is offered. */
  filter?: Fields;
  /** An id that may not be picked. */
  except?: number;
  /** In place of the record's name. */
  optionText?: (record: RecordOf<Name>) => string;
};

/** Picks a record by searching for it on the server. */
export function RecordInput<Name extends Pickable>({
  from,
  filter,
  except,
  optionText,
  ...field
}: RecordInputProps<Name>): ReactElement {
  const t = useText();
  const { pathOf } = useCategoryNames({ enabled: from === 'categories' });
  const labels: { [Each in Pickable]: (record: RecordOf<Each>) => string } = {
    applications: ({ title }) => title,
    categories: pathOf,
    publishers: ({ name }) => name,
    // Nicknames are not unique.
    users: ({ nickname, id }) => `${nickname} #${id}`,
    staff: ({ username }) => username,
  };
  return (
    <ReferenceInput source={field.source} reference={from} filter={filter}>
      <AutocompleteInput
        {...inputProps(field)}
        optionText={optionText ?? labels[from]}
        // The server knows a subcategory by its own name alone.
        filterToQuery={(text) => ({ keyword: text.split(PATH_SEPARATOR).at(-1) })}
        getOptionDisabled={({ id }) => id === except}
        // Enter after half a name would send the form with the earlier choice.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        noOptionsText={t('list.noOptions')}
      />
    </ReferenceInput>
  );
}
