import { isInAppPath, namedLanguage } from '@plaza/shared-api';
import type { ComponentProps, ReactElement } from 'react';
import { useLinkClickHandler, useLocation } from 'react-router-dom';

export interface LinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  to: string;
  replace?: boolean;
  state?: unknown;
}

function withLanguage(to: string, search: string): string {
  const language = search && namedLanguage(new URLSearchParams(search).get('lang'));
  if (!language || /[?&]lang=/.test(to)) return to;
  return to.replace(/^[^#]*/, (address) => `${address}${address.includes('?') ? '&' : '?'}lang=${language}`);
}

function InAppLink({ to, replace, state, onClick, ...rest }: LinkProps): ReactElement {
  const { pathname, search } = useLocation();
  const href = withLanguage(to.startsWith('?') ? pathname + to : to, search);
  const follow = useLinkClickHandler(href, { replace, state, target: rest.target });
  return (
    <a
      {...rest}
      href={href}
      onClick={(event) => {
        onClick?.(event);
        if (!event.defaultPrevented) follow(event);
      }}
    />
  );
}

/** A link within the site keeps the language that the address names, so a reader without scripts keeps it too. */
export function Link({ to, ...rest }: LinkProps): ReactElement {
  return isInAppPath(to) || to.startsWith('?') ? <InAppLink to={to} {...rest} /> : <a href={to} {...rest} />;
}
