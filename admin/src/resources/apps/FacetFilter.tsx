import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useId } from 'react';
import { TextInput } from 'react-admin';
import { quietApi } from '../../providers/api';

interface FacetFilterProps {
  source: 'license' | 'tag';
  /** Read by react-admin's filter form. */
  alwaysOn: true;
}

/** Takes any value, and suggests the commonest among public apps. */
export function FacetFilter({ source }: FacetFilterProps): ReactElement {
  const list = useId();
  const { data: facets } = useQuery({ queryKey: ['appFacets'], queryFn: () => quietApi.getAppFacets() });
  return (
    <>
      <TextInput
        source={source}
        label={`field.${source}`}
        helperText={false}
        autoComplete="off"
        slotProps={{ htmlInput: { list } }}
      />
      <datalist id={list}>
        {facets?.[source].map(({ value }) => (
          <option key={value} value={value} />
        ))}
      </datalist>
    </>
  );
}
