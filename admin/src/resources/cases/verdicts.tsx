import type { Input, Output } from '@plaza/shared-api';
import type { Verdict } from '../../desk/desk-kind';
import { CheckboxesInput } from '../../forms/inputs';
import { quietApi } from '../../providers/api';
import { SuspensionInputs } from '../users/SuspensionInputs';

export type CaseFile = Output<'getCase'>;

const giving =
  (decision: Input<'decideCase'>['decision']): Verdict['give'] =>
  (item, details) =>
    quietApi.decideCase({ ...item, decision, ...details });

const dismiss: Verdict = {
  shortcut: 'a',
  label: 'verdict.dismiss',
  doneText: 'status.dismissed',
  give: giving('dismiss'),
};
const publish: Verdict = { ...dismiss, label: 'verdict.publish', doneText: 'case.published' };
const remove: Verdict = {
  shortcut: 'r',
  label: 'verdict.remove',
  doneText: 'status.removed',
  presets: 'removal',
  give: giving('remove'),
};
const grant: Verdict = {
  shortcut: 'a',
  label: 'verdict.grant',
  doneText: 'status.granted',
  give: giving('grant'),
};
const deny: Verdict = {
  shortcut: 'r',
  label: 'verdict.deny',
  doneText: 'status.denied',
  presets: 'denial',
  give: giving('deny'),
};
const suspend: Verdict = {
  shortcut: 's',
  label: 'verdict.suspend',
  doneText: 'status.suspended',
  presets: 'removal',
  extraInputs: <SuspensionInputs />,
  give: giving('suspend'),
};

/** An account cannot be taken down, so removal means something else for each kind. */
const removals: Partial<Record<CaseFile['targetType'], Verdict>> = {
  publisher: { ...remove, label: 'verdict.suspendPublisher', doneText: 'status.suspended' },
  user: {
    ...remove,
    label: 'verdict.resetProfile',
    doneText: 'case.profileReset',
    initial: { fields: ['nickname', 'avatarUrl', 'bio'] },
    extraInputs: (
      <CheckboxesInput
        source="fields"
        label="case.resetFields"
        choices={['field.nickname', 'field.avatarUrl', 'field.bio']}
        isRequired
      />
    ),
  },
};

export function removesAccount({ targetType }: Pick<CaseFile, 'targetType'>, verdict: Verdict): boolean {
  return verdict === remove && targetType in removals;
}

export const basicVerdicts: Record<CaseFile['kind'], [accept: Verdict, refuse: Verdict]> = {
  report: [dismiss, remove],
  held: [publish, remove],
  appeal: [grant, deny],
};

export function verdictsOn({ kind, outcome, targetType, author }: CaseFile): Verdict[] {
  if (outcome) return [];
  if (kind === 'appeal') return basicVerdicts.appeal;
  return [basicVerdicts[kind][0], removals[targetType] ?? remove, ...(author ? [suspend] : [])];
}
