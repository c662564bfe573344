import { useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';

/** The server's metadata is about the first page only, and a browser's share button would go on using its address. */
export function useServedHead(): void {
  const { key } = useLocation();
  const [firstKey] = useState(key);
  useEffect(() => {
    if (key !== firstKey) for (const tag of document.querySelectorAll('[data-first-page]')) tag.remove();
  }, [key, firstKey]);
}
