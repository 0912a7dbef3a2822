// One piece to fetch, and only when it is wanted.

export { CancelDialog } from "./cancel-dialog";
export { CreditDialog } from "./credit-dialog";
export { EstimateDialog } from "./editor/estimate-dialog";
export { InvoiceDialog } from "./editor/invoice-dialog";
