/** The oldest open case of a kind. */
export const openCase = async (admin, kind) => (await admin.listCases({ kind, isOpen: true })).data[0];

export const decide = async (admin, kind, decision, rest = {}) =>
  admin.decideCase({ ...(await openCase(admin, kind)), decision, reason: 'Because', ...rest });

export const appealLatest = async (user) =>
  user.appeal({ sanctionId: (await user.listMySanctions()).data[0].id, text: 'Please look again' });
