import { toQueryString } from '@plaza/shared-api';
import { useEffect, useRef } from 'react';
import { useLocation, useNavigate, useParams, useSearchParams } from 'react-router-dom';

export function toId(text: string | null | undefined): number | undefined {
  return text && /^[1-9]\d{0,14}$/.test(text) ? Number(text) : undefined;
}

/** The route's `:id`. `RequireId` has checked it. */
export const useRouteId = (): number => Number(useParams().id);

/** State that lives in the address, so that a reload and Back both find it again. Empty when absent. */
export function useParam(name: string): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  const set = (value: string): void => {
    const next = new URLSearchParams(params);
    if (value) next.set(name, value);
    else next.delete(name);
    // Another order or tab has other pages.
    if (name !== 'lang') next.delete('page');
    setParams(next, { replace: true });
  };
  return [params.get(name) ?? '', set];
}

/** The page of a list that the address starts at. The first is left out. */
export function toPage(text: string | null): number | undefined {
  const page = toId(text);
  return page === 1 ? undefined : page;
}

export const usePage = (): number | undefined => toPage(useParam('page')[0]);

/** This page's address with one parameter changed, as a link. */
export function useAddressWith(): (name: string, value: string | number | undefined) => string {
  const { pathname, search } = useLocation();
  return (name, value) =>
    pathname + toQueryString({ ...Object.fromEntries(new URLSearchParams(search)), [name]: value });
}

/** The first choice is the default. */
export function useChoice<const Choice extends string>(
  name: string,
  choices: readonly [Choice, ...Choice[]],
): [Choice, (choice: Choice) => void] {
  const [value, set] = useParam(name);
  return [choices.find((choice) => choice === value) ?? choices[0], set];
}

/** Does nothing once the component is gone: a write may be answered after its writer has moved on. */
export function useWhileShown(): (move: () => unknown) => void {
  const isShown = useRef(true);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);
  return (move) => void (isShown.current && move());
}

/** Puts another page in the place of this one, if this one is still shown. */
export function useLeaveFor(): (path: string) => void {
  const navigate = useNavigate();
  const whileShown = useWhileShown();
  return (path) => whileShown(() => navigate(path, { replace: true }));
}

/** Back, or to `fallback` on a page that was opened directly. */
export function useGoBack(fallback = '/Home'): () => void {
  const navigate = useNavigate();
  const whileShown = useWhileShown();
  return () =>
    whileShown(() =>
      (history.state as { idx?: number } | null)?.idx ? navigate(-1) : navigate(fallback, { replace: true }),
    );
}
