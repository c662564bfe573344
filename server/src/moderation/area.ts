import { cleaning, combine } from '../services/descriptions/domain';
import { caseDomain } from './cases/description';
import { returnClaimedApps } from './claims/handing-over';
import { recheckProofs } from './proofs/rechecking';
import { forgetReplacedDetails } from './publisher-review/queries';
import { sanctionDomain } from './sanctions/description';
import { deleteVoicesOf, forgetReplacedFields } from './suggestions/queries';

export const moderation = combine(sanctionDomain, caseDomain, {
  tables: {
    domainProofs: { ofUser: { by: 'userId' } },
    ownershipClaims: {
      ofUser: { by: 'userId', download: { hidden: ['staffName', 'endorserId', 'endorserName', 'effects'] } },
      ofPublisher: { download: false, erase: returnClaimedApps },
    },
    suggestions: {},
    suggestionVoices: { ofUser: { by: 'userId', download: { name: 'suggestions' }, erase: deleteVoicesOf } },
    deskClaims: { key: ['queue', 'itemId'] },
    deskNotes: { ofPublisher: null },
  },
  jobs: [
    cleaning(forgetReplacedDetails),
    cleaning(forgetReplacedFields),
    { each: 'cleaning', run: recheckProofs },
  ],
});
