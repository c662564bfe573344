import { prefetchHome } from '../features/home/prefetch';
import { queryClient } from '../lib/api';
import { profileOptions } from '../lib/profile-query';
import { siteOptions } from '../lib/site';

// The build makes this a script of its own, which runs while the rest is still arriving. So it imports no component.

void queryClient.prefetchQuery(profileOptions);
void queryClient.prefetchQuery(siteOptions);
if (/^\/(home\/?)?$/i.test(location.pathname) && !location.search) prefetchHome();

// The first number that is formatted loads the browser's locale data, which is best done while waiting.
setTimeout(() => (0).toLocaleString('en'));
