import { type ImagePreset, imageUrl, type Output } from '@plaza/shared-api';
import { useQuery } from '@tanstack/react-query';
import { API_BASE } from './api';
import { callOptions } from './queries';

/** Matches `--column` in base.css. */
const COLUMN_WIDTH = 480;

export const siteOptions = { ...callOptions('getSite'), staleTime: 10 * 60_000 };

export function useSite(): Output<'getSite'> | undefined {
  return useQuery(siteOptions).data;
}

type Site = Output<'getSite'> | undefined;

const mediaBaseOf = (site: Site): string => site?.mediaBase || API_BASE || location.origin;

export function imageUrlOn(site: Site, url: string | null | undefined, preset: ImagePreset): string {
  return imageUrl(url, preset, {
    mediaBase: mediaBaseOf(site),
    viewportWidth: Math.min(window.innerWidth, COLUMN_WIDTH),
  });
}

export function useMediaBase(): string {
  return mediaBaseOf(useSite());
}

export function useImageUrl(url: string | null | undefined, preset: ImagePreset): string {
  return imageUrlOn(useSite(), url, preset);
}
