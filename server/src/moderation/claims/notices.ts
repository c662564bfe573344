import { claimPath } from '@plaza/shared-api';
import type { Notice } from '../../accounts/system-messages/notify';
import { both } from '../../platform/in-both-languages';
import { notices, withReason } from '../notices';
import type { Claim } from './queries';

export const wentToAnother = (subject: string, link: string): Notice => ({
  title: both('你的认领已关闭', 'Your claim was closed'),
  content: both(
    `“${subject}”的全部或部分已交给另一位认领人。如果对方并非作者，请在它的页面上举报。`,
    `“${subject}”, or a part of it, went to another claimant. If they did not make it, report it from its page.`,
  ),
  link,
  type: 'warning',
});

/** Tells a claimant how their claim stands now. One that waits again has had a decision taken back. */
export function noticeOf(claim: Claim): Notice {
  const { state, subject, reason } = claim;
  const link = claimPath(claim);
  if (state === 'pending') return notices.takenBack(subject, link);
  if (state === 'closed') return wentToAnother(subject, link);
  if (state === 'approved')
    return {
      title: both('你的认领已通过', 'Your claim was approved'),
      content: both(
        `“${subject}”现在由你管理。你可以修改资料、发布新版本、回复评价。`,
        `“${subject}” is now yours. You can edit it, announce releases and answer reviews.`,
      ),
      link: '/My/develop',
    };
  return {
    title: both('你的认领未通过', 'Your claim was not approved'),
    content: withReason(
      subject,
      reason ?? '',
      both('你可以补充证明后重新提交。', 'You can add proof and submit it again.'),
    ),
    link,
    type: 'warning',
  };
}
