import { type ApiError, facetKinds, type Output } from '@plaza/shared-api';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { useFormat } from '../../i18n/format';
import { useHomeWords } from '../../i18n/home';
import { useLanguage } from '../../i18n/language';
import { useListingWords } from '../../i18n/listing';
import { Button } from '../../ui/Button';
import { Chip, Chips } from '../../ui/Chip';
import layout from '../../ui/layout.module.css';
import { Sheet } from '../../ui/Sheet';
import { Loaded } from '../../ui/States';
import text from '../../ui/text.module.css';
import { facetName, useNarrowing } from './app-filter';
import styles from './FilterSheet.module.css';

type Facets = Output<'getAppFacets'>;

const KINDS = ['platform', 'pricing', 'license', 'tag'] as const;
const CLEARED = [...facetKinds, 'verified'] as const;
const FIRST_VALUES = 10;

function Facet({ kind, counted }: { kind: (typeof KINDS)[number]; counted: Facets['tag'] }): ReactNode {
  const t = useWords(useCommonWords, useListingWords);
  const language = useLanguage();
  const format = useFormat();
  const { filter, change } = useNarrowing();
  const [showsAll, setShowsAll] = useState(false);
  const chosen = filter[kind];
  const isChosen = ({ value }: { value: string }): boolean => value.toLowerCase() === chosen?.toLowerCase();
  // A link may name a value too rare to be counted, and it must still be possible to let go of it.
  const values: { value: string; count?: number }[] =
    chosen && !counted.some(isChosen) ? [{ value: chosen }, ...counted] : counted;
  const shown = values.filter((each, index) => showsAll || index < FIRST_VALUES || isChosen(each));
  if (values.length === 0) return null;
  return (
    <fieldset>
      <legend className={text.strong}>{t[kind]}</legend>
      <Chips>
        {shown.map((each) => (
          <Chip
            key={each.value}
            aria-pressed={isChosen(each)}
            onClick={() => change({ [kind]: isChosen(each) ? '' : each.value })}
          >
            {facetName(kind, each.value, language)}{' '}
            {each.count !== undefined && <small>{format.count(each.count)}</small>}
          </Chip>
        ))}
        {shown.length < values.length && <Chip onClick={() => setShowsAll(true)}>{t.more}</Chip>}
      </Chips>
    </fieldset>
  );
}

/** The sheet stands on the screen's foot, so losing a line would move every chip from under the finger. */
function holdHeight(facets: HTMLDivElement): () => void {
  const observer = new ResizeObserver(() =>
    facets.style.setProperty('min-height', `${facets.offsetHeight}px`),
  );
  observer.observe(facets);
  return () => observer.disconnect();
}

interface FilterSheetProps {
  facets: UseQueryResult<Facets, ApiError>;
  total: number | undefined;
  onClose(): void;
}

/** A tap takes effect at once, and the counts follow. */
export function FilterSheet({ facets, total, onClose }: FilterSheetProps): ReactElement {
  const t = useWords(useCommonWords, useHomeWords, useListingWords);
  const format = useFormat();
  const { filter, change } = useNarrowing();
  return (
    <Sheet title={t.filters} onClose={onClose}>
      <Loaded query={facets}>
        {(counted) => (
          <div ref={holdHeight} className={layout.stack}>
            {(counted.verified || filter.verified) && (
              <Chips>
                <Chip
                  aria-pressed={Boolean(filter.verified)}
                  onClick={() => change({ verified: filter.verified ? '' : 'true' })}
                >
                  {t.verified} <small>{format.count(counted.verified?.[0]?.count ?? 0)}</small>
                </Chip>
              </Chips>
            )}
            {KINDS.map((kind) => (
              <Facet key={kind} kind={kind} counted={counted[kind]} />
            ))}
          </div>
        )}
      </Loaded>
      <div className={styles.foot}>
        <Button
          look="neutral"
          disabled={!CLEARED.some((kind) => filter[kind])}
          onClick={() => change(Object.fromEntries(CLEARED.map((kind) => [kind, ''])))}
        >
          {t.clearFilters}
        </Button>
        <Button look="primary" isWide onClick={onClose}>
          {total === undefined ? t.close : t.showApps(total)}
        </Button>
      </div>
    </Sheet>
  );
}
