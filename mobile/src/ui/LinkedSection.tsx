import type { ComponentProps, ReactElement } from 'react';
import { useBringIntoView, useLinkedId } from '../lib/linked';
import { useParam } from '../lib/navigation';
import { Section } from './Section';

interface LinkedSectionProps extends ComponentProps<typeof Section> {
  tab: string;
  /** The parameter that names one of its items. */
  item: string;
}

/** A part of a long page. `?tab=` scrolls here, unless the address names one of its items. */
export function LinkedSection({ tab, item, ...section }: LinkedSectionProps): ReactElement {
  const [linkedTab] = useParam('tab');
  const linkedId = useLinkedId(item);
  return (
    <div ref={useBringIntoView(linkedTab === tab && !linkedId)}>
      <Section {...section} />
    </div>
  );
}
