import { findContracts, getContract } from "@/lib/care/contracts/list-contracts";
import { startSale } from "@/lib/care/contracts/start-sale";
import { previewCustomerMerge } from "@/lib/care/profiles/merge-customers";
import { countWaitingCustomers, viewCustomerWord } from "@/lib/care/tracking/customer-word";
import { findCover } from "@/lib/directory/appliances/find-cover";
import { listAppliances } from "@/lib/directory/appliances/list-appliances";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { viewMaster } from "@/lib/directory/masters/list-masters";
import { myJobs } from "@/lib/field/engineer-jobs/my-jobs";
import { phoneCatalogue } from "@/lib/field/engineer-jobs/phone-catalogue";
import { countLateWork, listLateWork } from "@/lib/field/late-work/list-late-work";
import { followUpNumbers } from "@/lib/messaging/broadcasts/audience";
import { endingNumbers } from "@/lib/messaging/broadcasts/ending";
import { listBroadcasts, viewBroadcast } from "@/lib/messaging/broadcasts/history";
import { listTemplates } from "@/lib/messaging/broadcasts/templates";
import { viewJobNotice } from "@/lib/messaging/notifications/job-notice";
import { pushPublicKey } from "@/lib/messaging/notifications/vapid";
import { listUpdatesOn } from "@/lib/messaging/updates/forecast";
import { listCallUpdates, viewUpdates } from "@/lib/messaging/updates/list-updates";
import { listServices } from "@/lib/money/billing/services";
import { previewBrandInvoice } from "@/lib/money/brand-invoices/brand-month";
import { listSettlements } from "@/lib/money/brand-invoices/settle";
import { viewClaim } from "@/lib/money/claims/lines";
import { listCommissionLines } from "@/lib/money/commissions/call-lines";
import { viewContractMoney } from "@/lib/money/contracts/view-contract-money";
import { listCallBills } from "@/lib/money/invoices/call-bills";
import { viewInvoice } from "@/lib/money/invoices/list-invoices";
import { listPayments, listWaitingPayments } from "@/lib/money/payments/list-payments";
import { explainPricing } from "@/lib/money/rates/explain-call";
import { listDueCalls, listHandIns } from "@/lib/money/settlements/engineer-cash";
import { previewImportedCash } from "@/lib/money/settlements/imported-cash";
import { listSettlings } from "@/lib/money/settlements/settlings";
import { brandStatement } from "@/lib/money/statements/brands";
import { commissionStatement } from "@/lib/money/statements/commissions";
import { selectMatching } from "@/lib/service/calls/dispatch-selection";
import { findCalls } from "@/lib/service/calls/find-calls";
import { findCustomer } from "@/lib/service/calls/find-customer";
import { viewCall } from "@/lib/service/calls/get-call";
import { findRepeated } from "@/lib/service/calls/repeats";
import { listRoutes } from "@/lib/service/calls/routes";
import { engineerWorkload } from "@/lib/service/calls/workload";
import { previewMerge } from "@/lib/service/merges/preview-merge";
import {
  countWaitingNotes,
  listColleagues,
  listNotes,
  listWaitingNotes,
} from "@/lib/service/notes/list-notes";
import { getTrackingPath } from "@/lib/service/tracking-links/link";
import { viewBoard } from "@/lib/service/visits/board";
import { listVisits } from "@/lib/service/visits/list-visits";
import { listVisitsOnLeave } from "@/lib/service/visits/on-leave";
import { findPartByCode, searchParts, viewPart } from "@/lib/stock/catalogue/list-parts";
import { listBalances } from "@/lib/stock/ledger/balances";
import { listAwaiting } from "@/lib/stock/lines/set-aside";
import { listLedger } from "@/lib/stock/reports/part-ledger";
import { viewBag } from "@/lib/stock/store/bags";
import { listCallParts } from "@/lib/stock/store/call-parts";
import { viewStore } from "@/lib/stock/store/view-queue";
import { listKnownMobiles } from "@/lib/transfer/engineers/add-engineers";
import { listAwaitedEngineers } from "@/lib/transfer/engineers/first-passwords";
import { previewUndo } from "@/lib/transfer/imports/history/undo-import";
import { listOurValues, listSources, listSourceValues } from "@/lib/transfer/imports/sources/manage";
import { listPayoutSources } from "@/lib/transfer/payouts/sources";

/** The reads that an open screen makes for itself. Server actions would queue them behind one another. */
export const SCREEN_QUERIES = {
  brandStatement,
  commissionStatement,
  countLateWork,
  countWaitingCustomers,
  countWaitingNotes,
  endingNumbers,
  engineerWorkload,
  explainPricing,
  findCalls,
  findContracts,
  findCover,
  findCustomer,
  findRepeated,
  getContract,
  startSale,
  getTrackingPath,
  followUpNumbers,
  listAppliances,
  listAwaitedEngineers,
  listBroadcasts,
  listCallUpdates,
  listUpdatesOn,
  viewUpdates,
  listColleagues,
  listCommissionLines,
  listDueCalls,
  listHandIns,
  listLateWork,
  listNotes,
  listOurValues,
  listPayments,
  listPayoutSources,
  listRoutes,
  listSources,
  listSourceValues,
  listKnownMobiles,
  listSettlings,
  listTemplates,
  listWaitingNotes,
  listVisits,
  listVisitsOnLeave,
  listWaitingPayments,
  findPartByCode,
  listAwaiting,
  listBalances,
  listCallParts,
  listLedger,
  searchParts,
  viewBag,
  viewPart,
  viewStore,
  listCallBills,
  listServices,
  listSettlements,
  previewBrandInvoice,
  viewInvoice,
  viewBoard,
  viewBroadcast,
  myJobs,
  phoneCatalogue,
  previewCustomerMerge,
  previewImportedCash,
  previewMerge,
  previewUndo,
  listCallChoices,
  pushPublicKey,
  selectMatching,
  viewCall,
  viewClaim,
  viewContractMoney,
  viewCustomerWord,
  viewJobNotice,
  viewMaster,
};

export type ScreenQueries = typeof SCREEN_QUERIES;
