import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { useCommonWords } from '../i18n/common';
import { IconButton } from './Button';
import { Choices } from './Choices';
import styles from './Gallery.module.css';
import layout from './layout.module.css';
import { Picture } from './Picture';
import { Sheet } from './Sheet';

const WIDE_WIDTH = 1920;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface LightboxProps {
  images: readonly string[];
  index: number;
  /** Undefined closes it. */
  onShow(index: number | undefined): void;
}

export function Lightbox({ images, index, onShow }: LightboxProps): ReactElement {
  const t = useCommonWords();
  const label = t.image(index + 1, images.length);
  const step = (by: number): void => onShow((index + by + images.length) % images.length);
  const onKey = useEffectEvent(({ key }: KeyboardEvent) => STEPS[key] && step(STEPS[key]));
  useEffect(() => {
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);
  return (
    <Sheet isLarge title={label} onClose={() => onShow(undefined)}>
      <Picture
        url={images[index]}
        alt={label}
        preset="largeContent"
        wideWidth={WIDE_WIDTH}
        className={styles.large}
      />
      {images.length > 1 && (
        <div className={styles.steps}>
          <span className={layout.wideOnly}>
            <IconButton icon={ChevronLeft} label={t.previous} onClick={() => step(-1)} />
          </span>
          <Choices
            look="chips"
            label={label}
            options={images.map((_, each) => [String(each), String(each + 1)])}
            value={String(index)}
            onChange={(chosen) => onShow(Number(chosen))}
          />
          <span className={layout.wideOnly}>
            <IconButton icon={ChevronRight} label={t.next} onClick={() => step(1)} />
          </span>
        </div>
      )}
    </Sheet>
  );
}
