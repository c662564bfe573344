import type { Input } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { CanAccess } from 'react-admin';
import { ActionButton } from '../../forms/ActionButton';
import { useText } from '../../i18n/use-text';
import { api } from '../../providers/api';
import { useRecord } from '../../providers/records';
import { InnerLink } from '../../ui/text';
import { SynonymInputs } from '../synonyms/SynonymInputs';

/** Gives the surrounding search a synonym, or leads to the one that it has. */
export function SynonymAction(): ReactElement {
  const t = useText();
  const { keyword, synonymId } = useRecord<'searches'>();
  if (synonymId)
    return (
      <CanAccess action="updateSynonym">
        <InnerLink to={`/synonyms/${synonymId}`}>{t('synonym.edit')}</InnerLink>
      </CanAccess>
    );
  return (
    <ActionButton<Input<'createSynonym'>>
      access="createSynonym"
      label="synonym.add"
      submitLabel="action.save"
      subject={keyword}
      initial={{ term: keyword, meanings: [] }}
      run={(synonym) => api.createSynonym(synonym)}
      doneText="done.created"
    >
      <SynonymInputs />
    </ActionButton>
  );
}
