import { limits } from '@plaza/shared-api';
import { Search, X } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { useHomeWords } from '../i18n/home';
import { isPlainEnter } from '../lib/browser';
import { IconButton } from './Button';
import styles from './SearchBox.module.css';

const TYPING_PAUSE_MS = 300;

interface SearchBoxProps {
  keyword?: string;
  /** Also searches at each pause in typing. */
  isLive?: boolean;
  onSearch(keyword: string): void;
}

export function SearchBox({ keyword = '', isLive, onSearch }: SearchBoxProps): ReactElement {
  const t = useHomeWords();
  const [typed, setTyped] = useState(keyword);
  const [followed, setFollowed] = useState(keyword);
  if (keyword !== followed) {
    setFollowed(keyword);
    if (keyword !== typed.trim()) setTyped(keyword);
  }

  const search = useEffectEvent(onSearch);
  useEffect(() => {
    if (!isLive || typed.trim() === keyword) return undefined;
    const timer = setTimeout(() => search(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isLive, typed, keyword]);

  return (
    <search className={styles.box}>
      <Search size={18} />
      <input
        type="search"
        className={styles.input}
        enterKeyHint="search"
        maxLength={limits.keyword}
        aria-label={t.search}
        placeholder={t.searchHint}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => {
          if (!isPlainEnter(event)) return;
          onSearch(typed.trim());
          event.currentTarget.blur();
        }}
      />
      {typed && <IconButton icon={X} label={t.clearSearch} onClick={() => setTyped('')} />}
    </search>
  );
}
