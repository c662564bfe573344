import type { Pair } from '../language';

/** The second half of an audit entry's `action`. The log's search finds a deed by these names. */
export const deeds = {
  addFactor: ['开启两步验证', 'Turned on two-step sign-in'],
  apply: ['执行', 'Applied'],
  approve: ['通过', 'Approved'],
  assign: ['指定所有者', 'Assigned an owner'],
  changeContact: ['更换联系方式', 'Changed contact'],
  create: ['新建', 'Created'],
  decide: ['处理', 'Decided'],
  delete: ['删除', 'Deleted'],
  endorse: ['初审通过', 'Gave the first of two approvals'],
  fetch: ['读取链接', 'Read a link'],
  import: ['导入', 'Imported'],
  merge: ['合并', 'Merged'],
  note: ['备注', 'Noted'],
  open: ['打开', 'Opened'],
  refreshStats: ['重新统计', 'Recounted'],
  reject: ['驳回', 'Rejected'],
  remove: ['下架', 'Took down'],
  removeFactor: ['关闭两步验证', 'Turned off two-step sign-in'],
  renewCodes: ['更换恢复码', 'Replaced recovery codes'],
  reorder: ['排序', 'Reordered'],
  reset: ['重置资料', 'Reset profile'],
  resetFactor: ['重置两步验证', 'Reset two-step sign-in'],
  restore: ['恢复', 'Restored'],
  start: ['开始任务', 'Started a job'],
  startEnrolment: ['开始设置两步验证', 'Began setting up two-step sign-in'],
  stop: ['停止任务', 'Stopped a job'],
  suspend: ['停用', 'Suspended'],
  takeBack: ['撤回决定', 'Took back'],
  update: ['修改', 'Changed'],
  upload: ['上传', 'Uploaded'],
  useRecoveryCode: ['使用恢复码', 'Used a recovery code'],
} as const satisfies Record<string, Pair>;

export type Deed = keyof typeof deeds;
