import dynamic from "next/dynamic";
import { useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import type { Seller } from "@/components/service/calls/bills/invoice-row";
import type { Day } from "@/lib/values/day";
import { sheetParams } from "./params";

const BillSheet = dynamic(() => import("./bill-sheet").then((module) => module.BillSheet), { ssr: false });
const CallBillsSheet = dynamic(() => import("./call-bills-sheet").then((module) => module.CallBillsSheet), {
  ssr: false,
});

type Sheets = { openBill: (id: number) => void; openCall: (id: number) => void; sheet: ReactNode };

/** The sheet that the address names. Opening one leaves the list as it is. */
export function useSheets(seller: Seller, today: Day): Sheets {
  const [{ bill, call }, setOpen] = useQueryStates(sheetParams, { history: "push" });
  const openBill = (id: number): void => void setOpen({ bill: id, call: null });
  const onClose = (): void => void setOpen(null);
  return {
    openBill,
    openCall: (id) => void setOpen({ bill: null, call: id }),
    sheet: bill ? (
      <BillSheet id={bill} {...{ seller, today, openBill, onClose }} />
    ) : (
      call && <CallBillsSheet id={call} onClose={onClose} />
    ),
  };
}
