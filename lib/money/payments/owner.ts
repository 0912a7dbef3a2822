// What money belongs to. Safe in the browser.

/** One of the two is set, except on a brand's invoice. */
export type Owner = { callId: number | null; contractId: number | null };

/** A call's id, or a contract's with a minus sign, so that one list of numbers can hold both. It is never stored. */
export type AccountId = number;

export const accountOf = ({ callId, contractId }: Partial<Owner>): AccountId => callId ?? -(contractId ?? 0);

export const ownerOf = (id: AccountId): Owner =>
  id > 0 ? { callId: id, contractId: null } : { callId: null, contractId: -id };
