import type { ComponentProps, ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { ChoiceInput, type Choices, DateTimeInput, WholeNumberInput } from '../forms/inputs';
import { OptionalSelect } from '../forms/OptionalSelect';
import { type Pickable, RecordInput } from '../forms/RecordInput';
import type { FieldName, TextKey } from '../i18n/dictionary';
import type { Fields } from '../providers/changed-fields';

const asFilter = { alwaysOn: true, helperText: false } as const;

export function searchFilter(label: TextKey = 'list.search'): ReactElement {
  return (
    <TextInput key="keyword" source="keyword" label={label} type="search" autoComplete="off" {...asFilter} />
  );
}

export function choiceFilter(source: FieldName, choices: Choices, label?: TextKey): ReactElement {
  return <ChoiceInput key={source} source={source} label={label} choices={choices} {...asFilter} />;
}

function selectFilter(
  source: string,
  label: TextKey,
  props: Omit<ComponentProps<typeof OptionalSelect>, 'label'>,
): ReactElement {
  return <OptionalSelect key={source} source={source} label={label} {...asFilter} {...props} />;
}

export function flagFilter(source: string, label: TextKey, yes: TextKey, no: TextKey): ReactElement {
  return selectFilter(source, label, {
    choices: [
      { id: 'true', name: yes },
      { id: 'false', name: no },
    ],
  });
}

/** Its empty choice is a default, which the reader should see. */
export function filterWithDefault(
  source: string,
  label: TextKey,
  emptyText: TextKey,
  choices: object[],
): ReactElement {
  const slotProps = { select: { displayEmpty: true }, inputLabel: { shrink: true } };
  return selectFilter(source, label, { choices, emptyText, slotProps });
}

export function pickFilter(source: FieldName, from: Pickable, filter?: Fields): ReactElement {
  return <RecordInput key={source} source={source} from={from} filter={filter} {...asFilter} />;
}

export function timeFilter(source: FieldName, options?: { isEnd: boolean }): ReactElement {
  return <DateTimeInput key={source} source={source} {...options} {...asFilter} />;
}

export function idFilter(source: string): ReactElement {
  return <WholeNumberInput key={source} source={source} label="field.id" min={1} {...asFilter} />;
}

export const moderationFilter = choiceFilter('moderation', [
  'status.visible',
  'status.held',
  'status.removed',
]);
export const visibilityFilter = flagFilter('isActive', 'field.visibility', 'status.shown', 'status.hidden');

export const openFilter = filterWithDefault('isOpen', 'field.status', 'case.open', [
  { id: 'false', name: 'case.closed' },
]);
