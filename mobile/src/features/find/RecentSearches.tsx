import type { ReactNode } from 'react';
import { useSearchWords } from '../../i18n/search';
import { Button } from '../../ui/Button';
import { Chip, Chips } from '../../ui/Chip';
import { Section } from '../../ui/Section';
import { useRecentSearches } from './recent-searches';

export function RecentSearches({ onPick }: { onPick(keyword: string): void }): ReactNode {
  const t = useSearchWords();
  const { keywords, remember, forget } = useRecentSearches();
  function pick(keyword: string): void {
    remember(keyword);
    onPick(keyword);
  }
  if (keywords.length === 0) return null;
  return (
    <Section
      title={t.recent}
      action={
        <Button look="plain" aria-label={t.forgetRecent} onClick={forget}>
          {t.forget}
        </Button>
      }
    >
      <Chips>
        {keywords.map((keyword) => (
          <Chip key={keyword} onClick={() => pick(keyword)}>
            {keyword}
          </Chip>
        ))}
      </Chips>
    </Section>
  );
}
