import { type ReactElement, useState } from 'react';
import { useCommonWords } from '../i18n/common';
import { Choices } from './Choices';
import styles from './Gallery.module.css';
import { Picture } from './Picture';
import { Sheet } from './Sheet';

const presetFor = (count: number): 'largeContent' | 'mediumContent' | 'smallContent' =>
  count === 1 ? 'largeContent' : count === 2 || count === 4 ? 'mediumContent' : 'smallContent';

/** A preview that is part of a link. */
export function ImageGrid({ images }: { images: readonly string[] }): ReactElement {
  return (
    <div className={styles.grid} data-count={images.length}>
      {images.map((url) => (
        <Picture key={url} url={url} preset={presetFor(images.length)} className={styles.cell} />
      ))}
    </div>
  );
}

/** Images that open large on a tap: a grid, or a rail of screenshots that keep their shapes. */
export function Gallery({ images, isRail }: { images: readonly string[]; isRail?: boolean }): ReactElement {
  const t = useCommonWords();
  const [opened, setOpened] = useState<string>();
  const labelOf = (url: string): string => t.image(images.indexOf(url) + 1, images.length);
  return (
    <>
      <div className={isRail ? styles.rail : styles.grid} data-count={images.length}>
        {images.map((url) => (
          <button key={url} type="button" onClick={() => setOpened(url)}>
            <Picture
              url={url}
              alt={labelOf(url)}
              preset={isRail ? 'largeContent' : presetFor(images.length)}
              className={isRail ? styles.shot : styles.cell}
            />
          </button>
        ))}
      </div>
      {opened && (
        <Sheet title={labelOf(opened)} onClose={() => setOpened(undefined)}>
          <Picture url={opened} alt={labelOf(opened)} preset="largeContent" className={styles.large} />
          {images.length > 1 && (
            <Choices
              look="chips"
              label={labelOf(opened)}
              options={images.map((url, index) => [url, String(index + 1)])}
              value={opened}
              onChange={setOpened}
            />
          )}
        </Sheet>
      )}
    </>
  );
}
