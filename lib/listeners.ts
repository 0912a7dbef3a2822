import { followAsks } from "@/lib/care/asks/follow-calls";
import { setChatReader } from "@/lib/field/engineer-jobs/job-chats";
import { joinFinishingRules } from "@/lib/field/finishing/join-rules";
import { notifyOfAnswer } from "@/lib/messaging/notifications/notify-answer";
import { notifyAssigned } from "@/lib/messaging/notifications/notify-assigned";
import { notifyPartsReady } from "@/lib/messaging/notifications/notify-parts";
import { readJobChats } from "@/lib/messaging/updates/chats";
import { tellCustomers, tellOfDeed } from "@/lib/messaging/updates/follow-calls";
import { followRedated } from "@/lib/money/billing/open-accounts";
import { keepBilledFigures } from "@/lib/money/brand-invoices/freeze-calls";
import { followClaims } from "@/lib/money/claims/follow-calls";
import { joinLateClaims } from "@/lib/money/claims/late";
import { followMergedEngineers } from "@/lib/money/commissions/copies";
import { followCommissions } from "@/lib/money/commissions/follow-calls";
import { followMoneyFields } from "@/lib/money/payments/follow-fields";
import { joinBalances } from "@/lib/money/payments/follow-merge";
import { priceCalls } from "@/lib/money/rates/follow-calls";
import { setCallListeners } from "@/lib/service/calls/change/announce";
import { setDeedListeners } from "@/lib/service/calls/change/announce-deed";
import { followMergeInViews } from "@/lib/service/list-views/follow-merge";
import { setMergeListeners } from "@/lib/service/merges/announce-merge";
import { followVisits } from "@/lib/service/visits/follow-calls";
import { setReadyListeners } from "@/lib/stock/lines/call-status";
import { freeSetAside } from "@/lib/stock/lines/follow-calls";
import { joinBags } from "@/lib/stock/store/follow-merge";

// Everything that follows from a change to calls, in the order that it runs. Each adapter imports this file.
setCallListeners([
  keepBilledFigures,
  tellCustomers,
  followVisits,
  followAsks,
  freeSetAside,
  followMoneyFields,
  followCommissions,
  priceCalls,
  followClaims,
  followRedated,
  notifyAssigned,
]);

setDeedListeners([tellOfDeed, notifyOfAnswer]);

setChatReader(readJobChats);

setMergeListeners([
  followMergeInViews,
  joinBalances,
  joinLateClaims,
  followMergedEngineers,
  joinFinishingRules,
  joinBags,
]);

setReadyListeners([notifyPartsReady]);
