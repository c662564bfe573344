import type { ReactElement } from 'react';
import { useDetailWords } from '../../i18n/detail';
import { useDevelopWords } from '../../i18n/develop';
import { useWords } from '../../i18n/dictionary';
import type { Binding } from '../../lib/use-form';
import { Choices } from '../../ui/Choices';

export function PublisherTypeChoice(binding: Binding<'personal' | 'organization'>): ReactElement {
  const t = useWords(useDetailWords, useDevelopWords);
  return (
    <Choices
      look="segments"
      label={t.type}
      options={[
        ['personal', t.personal],
        ['organization', t.organization],
      ]}
      {...binding}
    />
  );
}
