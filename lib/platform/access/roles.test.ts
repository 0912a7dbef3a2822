import { expect, test } from "vitest";
import { withDatabase } from "@/lib/testing/database";
import { OPERATIONS } from "@/lib/testing/operations";
import { anActor } from "@/lib/testing/records";
import { GUEST, SYSTEM } from "./actor";
import { DUTIES } from "./duties";

withDatabase();

const ANYONE = "guest teamLeader admin engineer system";
const STAFF = "teamLeader admin";
const STORE = "admin +store";
const ACCOUNTS = "admin +accounts";

/** Who may call each operation, written out so that a change to an operation's roles must be made twice. `+cash` is a duty. */
const ROLE_TABLE = {
  // Accounts
  admitVisitor: "system",
  countWrongLink: "system",
  changeOwnPassword: "teamLeader admin engineer",
  createFirstAdmin: ANYONE,
  createUser: "admin",
  deleteUser: "admin",
  endSession: "system",
  forgetVisitors: "system",
  getUser: STAFF,
  listUsers: "admin",
  needsFirstAdmin: ANYONE,
  resetAdminPassword: "system",
  signIn: ANYONE,
  updateUser: "admin",

  // Asks and ratings
  countWaitingCustomers: STAFF,
  decideAsk: STAFF,
  listCallBacks: STAFF,
  listWaitingAsks: STAFF,
  markCalledBack: STAFF,
  rateJob: "guest teamLeader admin",
  sendAsk: "guest teamLeader admin",
  viewCustomerWord: STAFF,
  withdrawAsk: "guest teamLeader admin",

  // Backups

  backupWarnings: "admin",
  findBackup: "admin",
  hasCallsToBackUp: "system",
  listBackups: "admin",
  restoreBackup: "system",
  streamBackup: "admin system",

  // Banners and the business
  createBanner: "admin",
  deleteBanner: "admin",
  findBannerImage: ANYONE,
  getBusiness: ANYONE,
  listActiveBanners: ANYONE,
  listBanners: "admin",
  saveBusiness: "admin",
  setBannerActive: "admin",

  // Bills
  answerEstimate: ANYONE,
  cancelInvoice: ACCOUNTS,
  createService: ACCOUNTS,
  creditInvoice: ACCOUNTS,
  decideEstimate: STAFF,
  deleteService: ACCOUNTS,
  exportMonth: ACCOUNTS,
  getBilling: ACCOUNTS,
  issueBrandInvoice: ACCOUNTS,
  issueInvoice: ACCOUNTS,
  listLastSerials: ACCOUNTS,
  listCallBills: STAFF,
  listInvoices: ACCOUNTS,
  listOpenEstimates: ACCOUNTS,
  listServices: STAFF,
  listSettlements: ACCOUNTS,
  listUnbilledJobs: ACCOUNTS,
  listUnpaidInvoices: ACCOUNTS,
  lockMonth: ACCOUNTS,
  openBill: ANYONE,
  openEstimate: ANYONE,
  openReceipt: ANYONE,
  previewBrandInvoice: ACCOUNTS,
  recordBrandReceipt: ACCOUNTS,
  reverseBrandReceipt: ACCOUNTS,
  saveBilling: ACCOUNTS,
  saveEstimate: STAFF,
  summariseMonth: ACCOUNTS,
  unlockMonth: "admin",
  updateService: ACCOUNTS,
  viewInvoice: ACCOUNTS,

  // Booking and tracking
  bookService: ANYONE,
  getBookingChoices: ANYONE,
  getTrackingPath: STAFF,
  trackProgress: ANYONE,
  // Broadcasts
  cancelBroadcast: "admin",
  endingNumbers: "admin",
  followUpNumbers: "admin",
  offeredAudiences: "admin",
  listBroadcasts: "admin",
  listChatNumbers: "admin",
  listTemplates: "admin",
  previewBroadcast: "admin",
  resumeBroadcast: "admin",
  retryFailed: "admin",
  sendRest: "admin",
  setTemplateKind: "admin",
  startBroadcast: "admin",
  viewBroadcast: "admin",
  confirmWebhook: "guest",
  receiveWebhook: "guest",

  // Evening cash
  listDueCalls: "admin +cash",
  listHoldings: "admin +cash",
  listHandIns: "admin +cash",
  listSettlings: "admin +cash",
  noticeImportedCash: "admin +cash",
  previewImportedCash: "admin +cash",
  readDayBook: "admin +cash",
  recordHandIns: "admin +cash",
  reverseHandIn: "admin +cash",
  reverseSettling: "admin +cash",
  settleImportedCash: "admin +cash",
  summariseCash: "admin +cash",

  // Notes
  addNote: STAFF,
  countWaitingNotes: STAFF,
  listColleagues: STAFF,
  listNotes: STAFF,
  listWaitingNotes: STAFF,
  markNoteDone: STAFF,
  withdrawNote: STAFF,
  // Payments
  checkPayments: "admin +cash",
  listPayments: STAFF,
  listWaitingPayments: "admin +cash",
  recordPayment: "teamLeader admin engineer",
  recordRefund: "admin +cash",
  reversePayment: "teamLeader admin engineer",

  // Calls
  createCall: STAFF,
  deleteCall: "admin",
  dispatchCalls: STAFF,
  selectMatching: STAFF,
  proposePlan: STAFF,
  engineerWorkload: STAFF,
  eraseCall: "admin",
  findCalls: STAFF,
  findCustomer: STAFF,
  findRepeated: STAFF,
  getCall: STAFF,
  getOverview: "admin",
  getScorecard: "admin",
  keepPastedList: STAFF,
  listCalls: STAFF,
  listRoutes: STAFF,
  latestVisits: STAFF,
  myViews: STAFF,
  addView: STAFF,
  changeView: STAFF,
  deleteView: STAFF,
  rememberColumns: STAFF,
  nextCallNumber: STAFF,
  refreshRepeats: "system",
  restoreCall: "admin",
  updateCall: STAFF,
  viewCall: STAFF,

  // Finishing, and the settings of the engineer's app
  addFinishingRule: "admin",
  changeFinishingRule: "admin",
  getPhoneSettings: "admin",
  getSignedCall: STAFF,
  listFinishingRules: "admin",
  removeFinishingRule: "admin",
  savePhoneSettings: "admin",

  // Contracts' money
  issueContractInvoice: ACCOUNTS,
  listContractDues: ACCOUNTS,
  recordContractPayment: "teamLeader admin engineer",
  recordContractRefund: "admin +cash",
  viewContractMoney: STAFF,

  // Coverage and leave
  adoptCoverage: STAFF,
  getCoverage: STAFF,
  learnCoverage: STAFF,
  listCoverage: STAFF,
  listGaps: STAFF,
  listLeave: STAFF,
  markLeave: STAFF,
  removeCoverage: STAFF,
  removeLeave: STAFF,
  saveCoverage: STAFF,

  // Customers and their requests
  countPendingRequests: STAFF,
  decideRequest: STAFF,
  deleteCustomer: "admin",
  deleteRequest: STAFF,
  getRequest: STAFF,
  listCustomers: "admin",
  listRequests: STAFF,
  recordConsent: STAFF,
  setCustomerActive: "admin",
  viewNumber: "admin",

  // Customers' pages and appliances
  correctCustomer: "admin",
  findCover: STAFF,
  listAppliances: STAFF,
  listCustomerBills: "admin",
  listCustomerCalls: "admin",
  mergeCustomers: "admin",
  previewCustomerMerge: "admin",
  separateNumber: "admin",
  setMainNumber: "admin",
  viewCustomer: "admin",

  // Day one
  addEngineers: "admin",
  getFirstSteps: "admin",
  importCoverage: "admin",
  listAwaitedEngineers: "admin",
  listKnownMobiles: "admin",
  previewCoverageImport: "admin",
  renewFirstPasswords: "admin",

  // Exports
  exportBatch: "admin system +accounts",
  exportPage: "admin +accounts",
  planExport: "admin system +accounts",

  // Imports
  cancelImport: "admin system +imports",
  commitImport: "admin system +imports",
  correctSource: "admin +imports",
  forgetSource: "admin +imports",
  listImports: "admin +imports",
  listOurValues: "admin +imports",
  listSources: "admin system +imports",
  listSourceValues: "admin +imports",
  previewImport: "admin system +imports",
  previewUndo: "admin +imports",
  stagePiece: "admin system +imports",
  startImport: "admin system +imports",
  undoImport: "admin +imports",

  // Jobs
  countLateWork: STAFF,
  decideLateWork: STAFF,
  listLateWork: STAFF,
  deliverEvents: "engineer",
  myJobs: "engineer",
  phoneCatalogue: "engineer",
  saveJob: "engineer",

  // Masters
  createEngineer: "admin",
  createMaster: "admin",
  deleteMaster: "admin",
  listCallChoices: STAFF,
  listMasterPage: "admin",
  listMasters: "teamLeader admin system",
  mergeMaster: "admin",
  previewMerge: "admin",
  updateEngineer: "admin",
  updateMaster: "admin",
  viewMaster: "admin",

  // Media
  allowDirectUpload: "teamLeader admin engineer",
  confirmDirectUpload: "system",
  discardUpload: "teamLeader admin engineer",
  findFile: "teamLeader admin engineer",
  sweepFiles: "system",
  copyFilesToUploadThing: "system",
  uploadFile: "teamLeader admin engineer",

  // Rates
  addRate: "admin +accounts",
  applyRates: "admin +accounts",
  explainPricing: "admin +accounts",
  exportRates: "admin +accounts",
  importRates: "admin +accounts",
  listRates: "admin +accounts",
  previewRateImport: "admin +accounts",
  previewRates: "admin +accounts",
  removeRate: "admin +accounts",

  // Brand payouts
  addBrandPayout: "admin +accounts",
  ageClaims: "admin +accounts",
  cancelPayout: "admin +accounts",
  commitPayout: "admin +accounts",
  forgetPayoutSource: "admin +accounts",
  listBrandPayouts: "admin +accounts",
  listClaims: "admin +accounts",
  listDifferences: "admin +accounts",
  listPayoutSources: "admin +accounts",
  listUnmatchedLines: "admin +accounts",
  previewBrandPayout: "admin +accounts",
  proposePayout: "admin +accounts",
  reverseWriteOffs: "admin +accounts",
  setClaimsStart: "admin +accounts",
  stagePayoutPiece: "admin +accounts",
  startPayout: "admin +accounts",
  statementForBrand: "admin +accounts",
  undoBrandPayout: "admin +accounts",
  viewBrandPayout: "admin +accounts",
  viewClaim: "admin +accounts",
  writeOffClaims: "admin +accounts",

  // Notifications
  drainOutbox: "system",
  markJobOpened: "engineer",
  pruneOutbox: "system",
  pushPublicKey: "engineer",
  registerDevice: "engineer",
  removeDevice: "engineer",
  sendNotification: STAFF,
  viewJobNotice: STAFF,

  // Statements
  brandStatement: "admin +accounts",
  commissionStatement: "admin +accounts",
  // Commission payouts
  listCarried: "admin +accounts",
  listCommissionLines: "admin +accounts",
  listPayouts: "admin +accounts",
  listPayslips: "admin +accounts",
  payCommissions: "admin +accounts",
  previewPayouts: "admin +accounts",
  reverseDatedLine: "admin +accounts",
  reversePayout: "admin +accounts",

  // Parts and stock
  askForPart: STAFF,
  cancelChallan: STORE,
  cancelLine: STAFF,
  countStock: STORE,
  createChallan: STORE,
  createPart: STORE,
  deletePart: STORE,
  exportStock: STORE,
  findPartByCode: STORE,
  importParts: STORE,
  issueParts: STORE,
  listAwaiting: STORE,
  listBalances: STORE,
  listCallParts: STAFF,
  listChallans: STORE,
  listDefectives: STORE,
  listLedger: STORE,
  listParts: STORE,
  namePart: STORE,
  orderLines: STORE,
  previewPartImport: STORE,
  receiveDelivery: STORE,
  recordMovement: "admin engineer +store",
  requestAgain: STORE,
  reverseMovement: STORE,
  searchParts: STAFF,
  setAside: STORE,
  setReturnDays: STORE,
  settleDefectives: STORE,
  summariseOwed: STORE,
  summariseStock: STORE,
  summariseUse: STORE,
  takeDefectiveBack: STORE,
  takeDefectives: STORE,
  takeFromEngineer: STORE,
  updatePart: STORE,
  viewBag: STORE,
  viewChallan: STORE,
  viewPart: STORE,
  viewStore: STORE,
  listReturnsOwed: STORE,

  // Updates to customers
  findUpdateFault: "admin",
  forecastUpdates: STAFF,
  listCallUpdates: STAFF,
  listUpdatesOn: STAFF,
  measureHold: "system",
  remindOfContracts: "system",
  retryUpdates: "admin",
  setUpUpdate: "admin",
  turnOffUpdate: "admin",
  viewUpdates: "admin",

  // Visits and the board
  confirmPlan: STAFF,
  listVisits: STAFF,
  listVisitsOnLeave: STAFF,
  warnOfDispatch: STAFF,
  moveVisits: STAFF,
  recordVisitStep: STAFF,
  setVisitSlot: STAFF,
  undoDispatch: STAFF,
  viewBoard: STAFF,

  // Contracts
  cancelContract: ACCOUNTS,
  correctContract: STAFF,
  createPlan: ACCOUNTS,
  findContracts: STAFF,
  getContract: STAFF,
  listContracts: STAFF,
  listOwedServices: STAFF,
  listPlans: STAFF,
  listWarrantiesEnding: STAFF,
  moveService: STAFF,
  raiseDueServices: "system",
  renewContract: STAFF,
  sellContract: STAFF,
  startSale: STAFF,
  updatePlan: ACCOUNTS,

  // Contracts from a spreadsheet
  importContracts: "admin +imports",
  previewContractImport: "admin +imports",

  // Running
  checkHealth: ANYONE,
  seedDemo: "system",
  workDemoMorning: "system",
  tidyDatabase: "system",
  mergeSearchEntries: "system",
};

/** No operation takes this input, so an allowed caller gets as far as validation and changes nothing. */
const attempt = (operation, actor) =>
  operation(actor, Symbol("no input")).catch((error) => error.problem?.kind);

test("every operation is listed, once", () => {
  expect(OPERATIONS.map(([name]) => name).sort()).toEqual(Object.keys(ROLE_TABLE).sort());
});

test("every operation lets in exactly its listed roles", async () => {
  const signedIn = [await anActor("teamLeader"), await anActor("admin"), await anActor("engineer")];
  const seen = {};
  const expected = {};
  for (const [name, operation] of OPERATIONS) {
    for (const actor of [GUEST, ...signedIn, SYSTEM]) {
      const refusal = actor === GUEST ? "unauthenticated" : "forbidden";
      expected[`${name} as ${actor.role}`] = ROLE_TABLE[name]?.includes(actor.role) ? "invalid" : refusal;
      seen[`${name} as ${actor.role}`] = await attempt(operation, actor);
    }
  }
  expect(seen).toEqual(expected);
});

test("a duty lets a team leader into its own operations and no others", async () => {
  const leader = await anActor("teamLeader");
  const seen = {};
  const expected = {};
  for (const [name, operation] of OPERATIONS) {
    const listed = ROLE_TABLE[name]?.split(" ") ?? [];
    for (const duty of DUTIES) {
      const allowed = listed.includes("teamLeader") || listed.includes(`+${duty}`);
      expected[`${name} with ${duty}`] = allowed ? "invalid" : "forbidden";
      seen[`${name} with ${duty}`] = await attempt(operation, { ...leader, duties: [duty] });
    }
  }
  expect(seen).toEqual(expected);
});
