import { shapeOf } from '@plaza/shared-api';
import { type ReactElement, useState } from 'react';
import { useCommonWords } from '../i18n/common';
import { useDetailWords } from '../i18n/detail';
import { useWords } from '../i18n/dictionary';
import styles from './Gallery.module.css';
import { Lightbox } from './Lightbox';
import { FIRST_PICTURE, Picture } from './Picture';
import { Rail } from './Rail';

const WIDE_WIDTH = 1280;
/** As in the stylesheet. */
const RAIL_HEIGHT = 224;

const presetFor = (count: number): 'largeContent' | 'mediumContent' | 'smallContent' =>
  count === 1 ? 'largeContent' : count === 2 || count === 4 ? 'mediumContent' : 'smallContent';

/** The size on a phone. It is given by attributes, because the content policy allows no style in a page. */
function railSizeOf(url: string): { width: number; height: number } | undefined {
  const shape = shapeOf(url);
  return shape && { width: Math.round((RAIL_HEIGHT * shape.width) / shape.height), height: RAIL_HEIGHT };
}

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
  const t = useWords(useCommonWords, useDetailWords);
  const [opened, setOpened] = useState<number>();
  const buttons = images.map((url, index) => (
    <button key={url} type="button" onClick={() => setOpened(index)}>
      <Picture
        url={url}
        alt={t.image(index + 1, images.length)}
        preset={isRail ? 'largeContent' : presetFor(images.length)}
        wideWidth={isRail || images.length === 1 ? WIDE_WIDTH : undefined}
        className={isRail ? styles.shot : styles.cell}
        {...(isRail && railSizeOf(url))}
        {...(index === 0 && FIRST_PICTURE)}
      />
    </button>
  ));
  return (
    <>
      {isRail ? (
        <Rail className={styles.rail} aria-label={t.screenshots}>
          {buttons}
        </Rail>
      ) : (
        <div className={styles.grid} data-count={images.length}>
          {buttons}
        </div>
      )}
      {opened !== undefined && <Lightbox images={images} index={opened} onShow={setOpened} />}
    </>
  );
}
