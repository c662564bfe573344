import { categoryLabel } from '@plaza/shared-api';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { useBrowseWords } from '../../i18n/browse';
import { useWords } from '../../i18n/dictionary';
import { useHomeWords } from '../../i18n/home';
import { useLanguage } from '../../i18n/language';
import { useStore } from '../../lib/store';
import { Button, IconButton } from '../../ui/Button';
import { Check } from '../../ui/Field';
import layout from '../../ui/layout.module.css';
import { Sheet } from '../../ui/Sheet';
import text from '../../ui/text.module.css';
import { useNarrowing } from '../apps/app-filter';
import { type Category, categoriesUnder } from '../apps/categories';
import { arrange, arrangementStore, DEFAULT_ARRANGEMENT } from './category-arrangement';

export function HomeSettings({
  categories,
  chosenId,
  onClose,
}: {
  categories: readonly Category[];
  chosenId: number | undefined;
  onClose(): void;
}): ReactElement {
  const t = useWords(useHomeWords, useBrowseWords);
  const { change } = useNarrowing();
  const language = useLanguage();
  const arrangement = useStore(arrangementStore);
  const arranged = arrange(categoriesUnder(categories, null), arrangement);

  function move(from: number, to: number): void {
    const order = arranged.map(({ categoryId }) => categoryId);
    order.splice(to, 0, ...order.splice(from, 1));
    arrangementStore.set({ ...arrangement, order });
  }

  function show(id: number, isShown: boolean): void {
    if (!isShown && id === chosenId) change({ category: '' });
    const others = (ids: number[] = []): number[] => ids.filter((other) => other !== id);
    const [added, hidden] = [others(arrangement.added), others(arrangement.hidden)];
    (isShown ? added : hidden).push(id);
    arrangementStore.set({ ...arrangement, added, hidden });
  }

  return (
    <Sheet title={t.homeSettings} onClose={onClose}>
      <p className={text.muted}>{t.homeSettingsDetail}</p>
      <ul className={layout.divided}>
        {arranged.map((category, index) => {
          const name = categoryLabel(category, language);
          return (
            <li key={category.categoryId} className={layout.spread}>
              <div className={layout.grow}>
                <Check value={category.isShown} onChange={(isShown) => show(category.categoryId, isShown)}>
                  {name}
                </Check>
              </div>
              <IconButton
                icon={ArrowUp}
                label={t.moveUp(name)}
                disabled={index === 0}
                onClick={() => move(index, index - 1)}
              />
              <IconButton
                icon={ArrowDown}
                label={t.moveDown(name)}
                disabled={index === arranged.length - 1}
                onClick={() => move(index, index + 1)}
              />
            </li>
          );
        })}
      </ul>
      <Button look="neutral" onClick={() => arrangementStore.set(DEFAULT_ARRANGEMENT)}>
        {t.reset}
      </Button>
    </Sheet>
  );
}
