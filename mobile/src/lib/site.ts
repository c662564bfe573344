import { type ImageContext, type Output, REFERENCE_VIEWPORT_WIDTH } from '@plaza/shared-api';
import { createContext, use } from 'react';
import { useLanguage } from '../i18n/language';
import { API_BASE } from './api';
import { callOptions } from './queries';

export type Site = Output<'getSiteBrief'>;

/** For images, a wider screen counts as this wide. */
export const WIDEST_VIEWPORT = 480;

export const siteOptions = { ...callOptions('getSiteBrief'), staleTime: 10 * 60_000 };

/** Every picture reads it, and a context costs far less than a query for each. */
export const SiteContext = createContext<Site | undefined>(undefined);

export const useSite = (): Site | undefined => use(SiteContext);

/** A site that cannot be reached goes by its address. */
export function useSiteName(): string {
  const language = useLanguage();
  return useSite()?.names[language] ?? location.hostname;
}

export const useMediaBase = (): string => useSite()?.mediaBase || API_BASE;

/** The server knows no screen, so its pages ask as the reference phone does. */
export function imageContext(mediaBase: string, isServed = false): ImageContext {
  return {
    mediaBase,
    viewportWidth: isServed ? REFERENCE_VIEWPORT_WIDTH : Math.min(window.innerWidth, WIDEST_VIEWPORT),
  };
}
