import { type SQL, sql } from "drizzle-orm";

// Actual Receive holds an amount or a closure code. Which it is gets decided once, when it is entered.

type Row = (column: "actualReceive" | "actualKind" | "actualAmount" | "collected") => string;

/** Where nobody says which it is, a number up to what was collected is an amount. Null for a code. */
export function amountIn(text: SQL, kind: SQL, collected: SQL): SQL {
  const number = sql`text_as_amount(${text})`;
  return sql`case when ${number} >= 0 and coalesce(${kind} = 'amount', ${number} <= coalesce(${collected}, 0))
    then ${number} end`;
}

/** `said` is the kind that the caller gave, if any. Sending back the same text with no kind decides nothing anew. */
export function receiptAfter(
  { was, asked }: { was: Row; asked: Row },
  said: string | undefined,
): Record<"actualKind" | "actualAmount", SQL> {
  const text = asked("actualReceive");
  const kind = `case when ${text} is not null then ${said ?? "null::text"} end`;
  const isEntered = `${text} is distinct from ${was("actualReceive")}
    or (${kind} is not null and ${kind} is distinct from ${was("actualKind")})`;
  const amount = amountIn(sql.raw(text), sql.raw(kind), sql.raw(asked("collected")));
  return {
    actualKind: sql.raw(`case when ${isEntered} then ${kind} else ${was("actualKind")} end`),
    actualAmount: sql`case when ${sql.raw(isEntered)} then ${amount} else ${sql.raw(was("actualAmount"))} end`,
  };
}
