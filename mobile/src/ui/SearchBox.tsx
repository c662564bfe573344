import { limits } from '@plaza/shared-api';
import { Search, X } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useHomeWords } from '../i18n/home';
import { isPlainEnter } from '../lib/browser';
import { useParam } from '../lib/navigation';
import { useWasServed } from '../lib/served';
import { IconButton } from './Button';
import layout from './layout.module.css';
import styles from './SearchBox.module.css';

const TYPING_PAUSE_MS = 200;

interface SearchBoxProps {
  keyword: string;
  /** At each pause in typing, once an input method has finished. */
  onSearch(keyword: string): void;
  onEnter(keyword: string): void;
  onFocus?(): void;
  /** A wide screen has one box, in the site's header. */
  isInHeader?: boolean;
}

export function SearchBox({ keyword, onSearch, onEnter, onFocus, isInHeader }: SearchBoxProps): ReactElement {
  const t = useHomeWords();
  const [language] = useParam('lang');
  const [typed, setTyped] = useState(keyword);
  const [isComposing, setIsComposing] = useState(false);
  // The address follows a moment later, and must not undo what was typed meanwhile.
  const [sent, setSent] = useState(keyword);
  const [followed, setFollowed] = useState(keyword);
  if (keyword !== followed) {
    setFollowed(keyword);
    setSent(keyword);
    if (keyword !== sent && keyword !== typed.trim()) setTyped(keyword);
  }

  const search = useEffectEvent(() => {
    setSent(typed.trim());
    onSearch(typed.trim());
  });
  useEffect(() => {
    if (isComposing || [keyword, sent].includes(typed.trim())) return undefined;
    const timer = setTimeout(search, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isComposing, typed, keyword, sent]);

  const input = useRef<HTMLInputElement>(null);
  // Someone may have started typing before the scripts arrived.
  const wasServed = useWasServed();
  useEffect(() => {
    if (wasServed) setTyped(input.current?.value ?? '');
  }, [wasServed]);

  function clear(): void {
    setTyped('');
    input.current?.focus();
  }

  return (
    <search className={isInHeader ? styles.inHeader : layout.phoneOnly}>
      {/* The browser sends it only for a reader without scripts. */}
      <form className={styles.box} action="/Home/find" onSubmit={(event) => event.preventDefault()}>
        {language && <input type="hidden" name="lang" value={language} />}
        <Search size={18} />
        <input
          ref={input}
          type="search"
          name="q"
          autoComplete="off"
          className={styles.input}
          enterKeyHint="search"
          autoCorrect="off"
          maxLength={limits.keyword}
          aria-label={t.search}
          placeholder={t.searchHint}
          value={typed}
          onFocus={onFocus}
          onChange={({ target }) => setTyped(target.value)}
          onCompositionStart={() => setIsComposing(true)}
          onCompositionEnd={() => setIsComposing(false)}
          onKeyDown={(event) => {
            if (!isPlainEnter(event) || !typed.trim()) return;
            // Otherwise the pause would search again, and pull the reader back from wherever they went.
            setSent(typed.trim());
            onEnter(typed.trim());
            event.currentTarget.blur();
          }}
        />
        {typed && <IconButton icon={X} label={t.clearSearch} onClick={clear} />}
      </form>
    </search>
  );
}
