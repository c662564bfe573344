import type { Localized } from '@plaza/shared-api';
import { reasonIn } from '@plaza/shared-api';
import type { Notice } from '../accounts/system-messages/notify';
import type { TargetType } from '../platform/database/tables';
import { both } from '../platform/in-both-languages';
import type { CaseRow } from './cases/queries';
import type { Sanction } from './sanctions/queries';
import { contentKinds, labelOf } from './sanctions/targets';

const CASES = '/My/cases';
export const sanctionPath = (id: number | undefined): string => (id ? `${CASES}?sanction=${id}` : CASES);

/** What a notice to the author of a sanctioned thing needs. */
type Grounds = Pick<Sanction, 'id' | 'targetType' | 'title' | 'reason'>;

export function withReason(subject: string, reason: string, closing: Localized): Localized {
  return both(
    `“${subject}”\n原因：${reasonIn('zh-CN', reason)}\n${closing['zh-CN']}`,
    `“${subject}”\nReason: ${reasonIn('en', reason)}\n${closing.en}`,
  );
}

function adverse(title: Localized, { id, title: subject, reason }: Grounds): Notice {
  const content = withReason(
    subject,
    reason,
    both('如有异议，可以申诉一次。', 'If you disagree, you can appeal once.'),
  );
  return { title, content, link: sanctionPath(id), type: 'warning' };
}

const reportNews = {
  upheld: (chinese: string, english: string) => [
    both('你的举报已处理', 'Your report was reviewed'),
    both(
      `你举报的${chinese}违反了规则，已被处理。感谢你的反馈。`,
      `The ${english} that you reported broke the rules, and we took action. Thank you.`,
    ),
  ],
  dismissed: (chinese: string, english: string) => [
    both('你的举报已处理', 'Your report was reviewed'),
    both(
      `你举报的${chinese}未发现违规。感谢你的反馈。`,
      `We found that the ${english} that you reported breaks no rule. Thank you.`,
    ),
  ],
  reversed: (chinese: string, english: string) => [
    both('你的举报有了新的结果', 'The outcome of your report changed'),
    both(
      `经复核，我们撤销了对你举报的${chinese}所作的处理。`,
      `We looked again, and reversed our action on the ${english} that you reported.`,
    ),
  ],
  reopened: (chinese: string, english: string) => [
    both('你的举报将重新审核', 'Your report is being reviewed again'),
    both(
      `先前的决定已撤回，我们会重新审核你举报的${chinese}。`,
      `Our decision was taken back, and we will look again at the ${english} that you reported.`,
    ),
  ],
} satisfies Record<string, (chinese: string, english: string) => [title: Localized, content: Localized]>;

export const notices = {
  publisherApplicationApproved: (name: string, isEdit: boolean): Notice => ({
    title: isEdit
      ? both('发布者资料修改已通过', 'Your changes were approved')
      : both('发布者申请已通过', 'Your application was approved'),
    content: isEdit
      ? both(`“${name}”的新资料已公开。`, `The new details of “${name}” are now public.`)
      : both(
          `“${name}”已通过审核，现在可以上架应用、发布动态了。`,
          `“${name}” is approved. You can now list apps and write posts.`,
        ),
    link: '/My/develop',
  }),
  publisherApplicationRejected: (name: string, isEdit: boolean, reason: string): Notice => ({
    title: isEdit
      ? both('发布者资料修改未通过', 'Your changes were not approved')
      : both('发布者申请未通过', 'Your application was not approved'),
    content: withReason(
      name,
      reason,
      isEdit
        ? both(
            '原有资料仍然公开。你可以修改后重新提交。',
            'Your earlier details stay public. You can edit the changes and submit them again.',
          )
        : both('你可以修改后重新提交。', 'You can edit it and submit it again.'),
    ),
    link: '/Account/Develop',
    type: 'warning',
  }),
  removed(sanction: Grounds): Notice {
    const { label } = contentKinds[sanction.targetType];
    return adverse(
      sanction.targetType === 'user'
        ? both('你的个人资料已被重置', 'Your profile was reset')
        : both(`你的${label['zh-CN']}已被下架`, `Your ${label.en} was removed`),
      sanction,
    );
  },
  suspended: (sanction: Grounds): Notice =>
    adverse(
      sanction.targetType === 'user'
        ? both('你的账号已被停用', 'Your account was suspended')
        : both('你的发布者已被停用', 'Your publisher was suspended'),
      sanction,
    ),
  restored(type: TargetType, subject: string, page: string | null): Notice {
    const { label } = contentKinds[type];
    return {
      title:
        type === 'user'
          ? both('你的账号已恢复', 'Your account was restored')
          : both(`你的${label['zh-CN']}已恢复显示`, `Your ${label.en} is public again`),
      content: both(`“${subject}”已恢复正常。`, `“${subject}” is back to normal.`),
      link: page ?? CASES,
    };
  },
  aboutReport(
    reportId: number,
    { targetType, copy, authorId }: CaseRow,
    news: keyof typeof reportNews,
  ): Notice {
    const { label } = contentKinds[targetType];
    const [title, content] = reportNews[news](label['zh-CN'], label.en);
    const quote = copy ? { text: labelOf({ ...copy, targetType }), userId: authorId } : undefined;
    return { title, content, quote, link: `${CASES}?tab=reports&report=${reportId}` };
  },
  appealDecided: ({ id, title }: Grounds, wasGranted: boolean, reason: string | null): Notice => ({
    title: wasGranted
      ? both('你的申诉已通过', 'Your appeal was granted')
      : both('你的申诉未通过', 'Your appeal was denied'),
    content: wasGranted
      ? both(`关于“${title}”的决定已撤销。`, `The decision on “${title}” was reversed.`)
      : withReason(title, reason ?? '', both('原决定维持不变。', 'The decision stands.')),
    link: sanctionPath(id),
  }),
  takenBack: (subject: string, link: string): Notice => ({
    title: both('一项决定已撤回', 'A decision was taken back'),
    content: both(
      `关于“${subject}”的决定是误操作，已撤回，我们会重新审核。`,
      `Our decision on “${subject}” was made by mistake. It is undone, and we will look at it again.`,
    ),
    link,
  }),
};
