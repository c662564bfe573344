import type { ReactElement } from 'react';
import { useDetailWords } from '../i18n/detail';
import { Choices } from './Choices';

interface TabsProps<Tab extends string> {
  tabs: readonly Tab[];
  /** Words that have each tab's label under its name. */
  words: Record<NoInfer<Tab>, string>;
  value: Tab;
  onChange(tab: Tab): void;
}

/** The sections of one page. */
export function Tabs<Tab extends string>({ tabs, words, ...choice }: TabsProps<Tab>): ReactElement {
  const { sections } = useDetailWords();
  return <Choices look="tabs" label={sections} options={tabs.map((tab) => [tab, words[tab]])} {...choice} />;
}
