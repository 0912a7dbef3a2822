import { followUpNumbers } from "@/lib/broadcasts/audience";
import { listBroadcasts, viewBroadcast } from "@/lib/broadcasts/history";
import { listTemplates } from "@/lib/broadcasts/templates";
import { findCustomer } from "@/lib/calls/find-customer";
import { viewCall } from "@/lib/calls/get-call";
import { findRepeated } from "@/lib/calls/repeats";
import { engineerWorkload } from "@/lib/calls/workload";
import { viewNumber } from "@/lib/customers/list-customers";
import { previewUndo } from "@/lib/imports/history/undo-import";
import { recallChoices } from "@/lib/imports/recall";
import { myJobs } from "@/lib/jobs/my-jobs";
import { listCallChoices } from "@/lib/masters/call-choices";
import { viewMaster } from "@/lib/masters/list-masters";
import { viewJobNotice } from "@/lib/notifications/job-notice";
import { pushPublicKey } from "@/lib/notifications/vapid";
import { countPendingRequests } from "@/lib/requests/list-requests";
import { listDueCalls, listHandIns } from "@/lib/settlements/engineer-cash";
import { brandStatement } from "@/lib/statements/brands";
import { commissionStatement } from "@/lib/statements/commissions";
import { getTrackingPath } from "@/lib/tracking/link";

/** The reads that an open screen makes for itself. Server actions would queue them behind one another. */
export const SCREEN_QUERIES = {
  brandStatement,
  commissionStatement,
  countPendingRequests,
  engineerWorkload,
  findCustomer,
  findRepeated,
  getTrackingPath,
  followUpNumbers,
  listBroadcasts,
  listDueCalls,
  listHandIns,
  listTemplates,
  viewBroadcast,
  myJobs,
  previewUndo,
  listCallChoices,
  pushPublicKey,
  recallChoices,
  viewCall,
  viewJobNotice,
  viewMaster,
  viewNumber,
};

export type ScreenQueries = typeof SCREEN_QUERIES;
