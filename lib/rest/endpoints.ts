import { BANNER_ENDPOINTS } from "./banners";
import { callExportEndpoint } from "./calls/export";
import { CALL_READ_ENDPOINTS } from "./calls/reads";
import { CALL_WRITE_ENDPOINTS } from "./calls/writes";
import { CUSTOMER_ENDPOINTS } from "./customers";
import type { Endpoint } from "./endpoint";
import { healthEndpoint } from "./health";
import { uploadEndpoint } from "./imports";
import { MASTER_ENDPOINTS } from "./masters/endpoints";
import { NOTIFICATION_ENDPOINTS } from "./notifications";
import { openApiEndpoint } from "./openapi";
import { REQUEST_ENDPOINTS } from "./requests";
import { SESSION_ENDPOINTS } from "./sessions";
import { USER_ENDPOINTS } from "./users";
import { ACCOUNTANT_ENDPOINTS } from "./v1/accountant";
import { ASK_ENDPOINTS } from "./v1/asks";
import { BILLING_ENDPOINTS } from "./v1/billing";
import { BRAND_INVOICE_ENDPOINTS } from "./v1/brand-invoices";
import { BRAND_PAYOUT_ENDPOINTS } from "./v1/brand-payouts";
import { CASH_ENDPOINTS } from "./v1/cash";
import { CLAIM_ENDPOINTS } from "./v1/claims";
import { COMMISSION_ENDPOINTS } from "./v1/commissions";
import { CONTRACT_MONEY_ENDPOINTS } from "./v1/contract-money";
import { CONTRACT_PLAN_ENDPOINTS } from "./v1/contract-plans";
import { CONTRACT_ENDPOINTS } from "./v1/contracts";
import { COVERAGE_ENDPOINTS } from "./v1/coverage";
import { CUSTOMER_UPDATE_ENDPOINTS } from "./v1/customer-updates";
import { PROFILE_ENDPOINTS } from "./v1/customers";
import { DEFECTIVE_ENDPOINTS } from "./v1/defectives";
import { ESTIMATE_ENDPOINTS } from "./v1/estimates";
import { FINISHING_ENDPOINTS } from "./v1/finishing";
import { INVOICE_ENDPOINTS } from "./v1/invoices";
import { LATE_WORK_ENDPOINTS } from "./v1/late-work";
import { NOTE_ENDPOINTS } from "./v1/notes";
import { PART_LINE_ENDPOINTS } from "./v1/part-lines";
import { PART_ENDPOINTS } from "./v1/parts";
import { PAYMENT_ENDPOINTS } from "./v1/payments";
import { planEndpoint } from "./v1/plan";
import { RATE_ENDPOINTS } from "./v1/rates";
import { RATING_ENDPOINTS } from "./v1/ratings";
import { STOCK_ENDPOINTS } from "./v1/stock";
import { VISIT_ENDPOINTS } from "./v1/visits";

/** Every route of the HTTP API. */
export const ENDPOINTS: readonly Endpoint[] = [
  healthEndpoint,
  openApiEndpoint(() => ENDPOINTS),
  ...SESSION_ENDPOINTS,
  ...MASTER_ENDPOINTS,
  ...CONTRACT_PLAN_ENDPOINTS,
  ...CONTRACT_ENDPOINTS,
  ...COVERAGE_ENDPOINTS,
  ...USER_ENDPOINTS,
  ...BANNER_ENDPOINTS,
  ...CALL_READ_ENDPOINTS,
  ...CALL_WRITE_ENDPOINTS,
  callExportEndpoint,
  uploadEndpoint,
  ...VISIT_ENDPOINTS,
  planEndpoint,
  ...REQUEST_ENDPOINTS,
  ...ASK_ENDPOINTS,
  ...RATING_ENDPOINTS,
  ...RATE_ENDPOINTS,
  ...FINISHING_ENDPOINTS,
  ...CUSTOMER_UPDATE_ENDPOINTS,
  ...CUSTOMER_ENDPOINTS,
  ...PROFILE_ENDPOINTS,
  ...NOTIFICATION_ENDPOINTS,
  ...NOTE_ENDPOINTS,
  ...LATE_WORK_ENDPOINTS,
  ...PAYMENT_ENDPOINTS,
  ...CONTRACT_MONEY_ENDPOINTS,
  ...CASH_ENDPOINTS,
  ...COMMISSION_ENDPOINTS,
  ...CLAIM_ENDPOINTS,
  ...BRAND_PAYOUT_ENDPOINTS,
  ...PART_ENDPOINTS,
  ...PART_LINE_ENDPOINTS,
  ...STOCK_ENDPOINTS,
  ...DEFECTIVE_ENDPOINTS,
  ...BILLING_ENDPOINTS,
  ...ESTIMATE_ENDPOINTS,
  ...INVOICE_ENDPOINTS,
  ...BRAND_INVOICE_ENDPOINTS,
  ...ACCOUNTANT_ENDPOINTS,
];
