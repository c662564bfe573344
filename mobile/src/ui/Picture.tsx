import { type ImagePreset, placeholderImage } from '@plaza/shared-api';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { useImageUrl } from '../lib/site';
import { classes } from './classes';
import styles from './Picture.module.css';

interface PictureProps extends ComponentProps<'img'> {
  url: string | null | undefined;
  preset: ImagePreset;
}

/** Give it a size or an aspect ratio by `className`, so that it holds its place while it loads. */
export function Picture({ url, preset, className, alt = '', ...rest }: PictureProps): ReactElement {
  const address = useImageUrl(url, preset);
  const [broken, setBroken] = useState<string>();
  return (
    <img
      loading="lazy"
      referrerPolicy="no-referrer"
      {...rest}
      src={broken === address ? placeholderImage : address}
      alt={alt}
      className={classes(styles.picture, className)}
      onError={() => setBroken(address)}
    />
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
