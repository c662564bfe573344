import { type ImagePreset, imageUrl, placeholderImage } from '@plaza/shared-api';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { WIDE_SCREEN } from '../lib/browser';
import { useWasServed } from '../lib/served';
import { imageContext, useMediaBase, WIDEST_VIEWPORT } from '../lib/site';
import { classes } from './classes';
import styles from './Picture.module.css';

interface PictureProps extends ComponentProps<'img'> {
  url: string | null | undefined;
  preset: ImagePreset;
  /** The pixels to ask for on a wide screen, where it is shown larger than its preset. */
  wideWidth?: number;
}

/** For the picture that is likely the largest on the first screen. */
export const FIRST_PICTURE = { loading: 'eager', fetchPriority: 'high' } as const;

/** Give it a size or an aspect ratio by `className`, so that it holds its place while it loads. */
export function Picture({
  url,
  preset,
  wideWidth,
  className,
  alt = '',
  ...rest
}: PictureProps): ReactElement {
  const mediaBase = useMediaBase();
  // One that came with the page keeps its address, so that it does not load twice.
  const wasServed = useWasServed();
  const address = imageUrl(url, preset, imageContext(mediaBase, wasServed));
  const wideAddress = imageUrl(url, preset, {
    mediaBase,
    viewportWidth: WIDEST_VIEWPORT,
    ownWidth: wideWidth,
  });
  const [broken, setBroken] = useState<string>();
  const isBroken = broken === address;
  const markBroken = (): void => setBroken(address);
  // It may have failed before any script was there to hear it.
  function checkServed(image: HTMLImageElement | null): void {
    if (image?.complete && image.currentSrc && image.naturalWidth === 0) markBroken();
  }
  return (
    <picture className={styles.choice}>
      {!isBroken && wideAddress !== address && <source media={WIDE_SCREEN} srcSet={wideAddress} />}
      <img
        ref={wasServed && !isBroken ? checkServed : undefined}
        loading="lazy"
        referrerPolicy="no-referrer"
        {...rest}
        src={isBroken ? placeholderImage : address}
        alt={alt}
        className={classes(styles.picture, className)}
        onError={markBroken}
      />
    </picture>
  );
}

interface TileProps {
  url: string | null;
  name: string;
  preset?: 'smallAvatar' | 'mediumAvatar' | 'listItem' | 'largeAvatar' | 'cardThumbnail';
}

/** As many as the stylesheet has. */
const COLOUR_COUNT = 8;
const colourOf = (name: string): number =>
  [...name].reduce((sum, character) => sum + character.charCodeAt(0), 0) % COLOUR_COUNT;

/** Without an image, the first letter of the name stands in. An app's lies on a colour drawn from the name. */
function Tile({
  url,
  name,
  preset = 'listItem',
  shape,
}: TileProps & { shape: 'round' | 'square' }): ReactElement {
  const className = classes(styles.tile, styles[shape], styles[preset]);
  if (url) return <Picture url={url} preset={preset} className={className} />;
  return (
    <span
      className={className}
      data-initial={/[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? '·'}
      data-colour={shape === 'square' ? colourOf(name) : undefined}
      aria-hidden
    />
  );
}

export const Avatar = (props: TileProps): ReactElement => <Tile {...props} shape="round" />;
export const AppIcon = (props: TileProps): ReactElement => <Tile {...props} shape="square" />;
