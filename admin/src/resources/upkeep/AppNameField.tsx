import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { useText } from '../../i18n/use-text';
import { useRecord } from '../../providers/records';
import { NameField } from '../../ui/NameField';
import { useAppHealth, useFaultText } from './queries';

/** An app in its list. Where a health filter found it, the reason takes the place of its summary. */
export function AppNameField(): ReactElement {
  const t = useText();
  const faultText = useFaultText();
  const { id, summary, imageUrl } = useRecord<'applications'>();
  const { data = [], filterValues } = useListContext<{ id: number }>();
  const [isBroken, isDuplicate] = [filterValues.health === 'brokenLink', filterValues.health === 'duplicate'];
  // Every row asks for the whole page, which makes one request.
  const healths = useAppHealth(
    data.map((app) => app.id),
    isBroken || isDuplicate,
  ).data;
  const health = healths?.find(({ applicationId }) => applicationId === id);
  const [fault, twin] = [health?.link?.fault, health?.duplicates[0]];
  const reason =
    (isBroken && fault && faultText(fault)) ||
    (isDuplicate && twin && t('health.like', { title: twin.title }));
  return <NameField detail={reason || summary} image={imageUrl} />;
}
